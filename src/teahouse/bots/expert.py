"""The `expert` bot: it races whole moves in imagined games, and judges where they lead by what it has learnt."""

from __future__ import annotations

import math
from typing import Any

from teahouse.bots.entrants import ANOTHER_START, Entrants
from teahouse.bots.moves import Keys, all_but_made, offered
from teahouse.bots.playouts import Playout
from teahouse.bots.racing import Runner, race
from teahouse.bots.search import SearchBot
from teahouse.bots.simple import Bot, GreedyBot, Perspective
from teahouse.interfaces.bots import Expertise, for_bots
from teahouse.kernel.chance import Chance
from teahouse.kernel.game import Game
from teahouse.kernel.internals import opening_of, state_of, taken_so_far
from teahouse.kernel.options import Option
from teahouse.kernel.state import Decision

# The budget is counted in work, not time, so that a seed gives the same game on every machine.
USUAL_EFFORT = 160_000  # for one decision: those that are imagined, times the game's `crowding`
_DECISIONS_FOR_A_PLAYOUT = 8  # starting and judging one takes as long as so many
_USUAL_OPTIONS = 5  # of a decision: those with more take longer

_PLAYOUTS_WITHOUT_EXPERTISE = 200
_FEWEST_TURNS, _MOST_TURNS = 2, 4  # of a playout
_CROWDED_TURNS = 30  # a playout's turns, times the `crowding`
_A_REPRIEVE = 0.05  # for stopping an attempt to win, even if another follows: a real opponent may have no other
_HOPELESS = 0.01  # a chance to win


class ExpertBot(Bot):
    """It carries through the move that it has found. With the game at stake, it looks again at each choice."""

    def __init__(self, chance: Chance, effort: int = USUAL_EFFORT) -> None:
        super().__init__(chance)
        self._effort = effort
        self._opening: Decision | None = None
        self._move: Keys = ()

    def choose(self, perspective: Perspective) -> Option:
        decision, expertise = perspective.decision, for_bots(perspective.game_name).expertise()
        if expertise is None:
            return SearchBot(self.chance, _PLAYOUTS_WITHOUT_EXPERTISE).choose(perspective)
        if len(decision.options) == 1:
            return decision.options[0]
        taken = tuple(option.key for option in taken_so_far(decision))
        is_planned = opening_of(decision) is self._opening and 0 < len(taken) < len(self._move)
        is_planned = is_planned and self._move[: len(taken)] == taken and not expertise.is_a_detail(decision)
        if is_planned and (planned := offered(decision, self._move[len(taken)])):
            return planned
        usual = GreedyBot(self.chance).choose(perspective)
        search = _Search(perspective, expertise, self.chance)
        keys = search.best(usual, self._effort // (1 + len(taken)))
        self._opening, self._move = opening_of(decision), () if search.is_in_peril else taken + keys
        return offered(decision, keys[0]) or usual


class _Search:
    def __init__(self, perspective: Perspective, expertise: Expertise[Any], chance: Chance) -> None:
        self._perspective, self._expertise, self._chance = perspective, expertise, chance
        self._decision, self._seat = perspective.decision, perspective.decision.player
        self._world = self._imagine()
        self._crowding = expertise.crowding(state_of(self._world))
        self._turns = max(_FEWEST_TURNS, min(_MOST_TURNS, _CROWDED_TURNS // self._crowding))
        self.is_in_peril = expertise.is_about_to_lose(state_of(self._world), self._seat)
        self._spent = 0

    def best(self, usual: Option, effort: int) -> Keys:
        entrants = Entrants(self._world, self._decision, self._expertise, self._chance)
        field = entrants.field(usual, effort // 4 // self._crowding)
        self._spent += entrants.choices * self._crowding
        if len(field) == 1:
            return field[0].keys
        winner, end = race(field, self._trial, effort - self._spent), self._expertise.end_of_turn(self._decision)
        if end is not None and winner is not field[0] and winner.keys == (end.key,):
            # The other moves may have lost only by what the instinct went on to do.
            alone = [Runner(one.keys, one.handicap, True) for one in field if one is not winner]
            winner = race([Runner(winner.keys, ANOTHER_START), *alone], self._trial, effort - self._spent)
        # What is left to gain is a later defeat, which is had by playing no card that could be attacked.
        is_lost = not self.is_in_peril and math.fsum(winner.scores) < _HOPELESS * len(winner.scores)
        return (usual.key,) if is_lost else winner.keys

    def _imagine(self) -> Game:
        return self._perspective._guessed(self._expertise, self._chance.below(1 << 32))  # noqa: SLF001

    def _trial(self, runners: list[Runner]) -> int:
        world, before = self._imagine(), self._spent
        for runner in runners:
            runner.scores.append(self._score(world, runner))
        return self._spent - before

    def _score(self, world: Game, runner: Runner) -> float:
        # With other hidden cards, a move may have to be finished otherwise.
        game, option = all_but_made(world, self._seat, runner.keys) or self._only_begun(world, runner)
        peril = _Peril(self._expertise, self._seat, is_alone=len(runner.scores) % 4 != 3)
        instead = peril.instead if self.is_in_peril else self._ending if runner.ends_turn else None
        playout = Playout(
            game,
            self._seat,
            option,
            self._turns,
            judge=self._expertise.win_chances,
            chooser=self._expertise.instinct(),
            instead=instead,
            judges_each_turn=True,
        )
        decisions = max(playout.decisions, playout.options // _USUAL_OPTIONS)
        self._spent += (decisions + len(runner.keys) + _DECISIONS_FOR_A_PLAYOUT) * self._crowding
        # An earlier estimate has less luck in it, and a later one sees more.
        estimates = playout.on_the_way + [playout.score] * (self._turns - len(playout.on_the_way))
        score = math.fsum(estimates) / len(estimates)
        return score + _A_REPRIEVE * (self.is_in_peril and (peril.has_passed or playout.turns > 0))

    def _ending(self, decision: Decision) -> Option | None:
        return self._expertise.end_of_turn(decision) if decision.player == self._seat else None

    def _only_begun(self, world: Game, runner: Runner) -> tuple[Game, Option]:
        option = offered(self._decision, runner.keys[0])
        assert option is not None
        return world, option


class _Peril:
    """Follows one playout of an attempt to win. In three of four, nobody else helps to stop it."""

    def __init__(self, expertise: Expertise[Any], seat: int, is_alone: bool) -> None:
        self._expertise, self._seat, self._is_alone = expertise, seat, is_alone
        self.has_passed = False

    def instead(self, decision: Decision) -> Option | None:
        self.has_passed = self.has_passed or self._expertise.end_of_turn(decision) is not None
        is_a_bystander = self._is_alone and not self.has_passed and decision.player != self._seat
        return self._expertise.standing_by(decision) if is_a_bystander else None

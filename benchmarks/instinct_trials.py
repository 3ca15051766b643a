"""The trials that `expert`'s instinct learns from.

The instinct plays a whole game against itself. At some decisions the game is forked: another move is made, and the
same instinct plays on with the same cards to come. How much better the fork stands is that move's lead.
"""

import math
import random
from collections import Counter

import numpy as np
from expert_decks import card_numbers, patterns
from judge_games import MOST_DECISIONS, SEATS, joined

from teahouse.games.shadowfist.expert.instinct.choosing import Instinct
from teahouse.games.shadowfist.expert.instinct.tastes import Tastes
from teahouse.games.shadowfist.expert.network import Network
from teahouse.kernel.game import begin
from teahouse.kernel.internals import state_of
from teahouse.kernel.registry import rules_of
from teahouse.kernel.setup import Setup

TURNS = 2  # for which a fork is played on: with more, luck drowns what there is to learn
CURIOSITY = 0.04  # a move that is thought this much worse is tried a third as often
LEAST_STAKES = 0.25  # a game that is all but decided can still be thrown away
DUELS_A_FORKED_DUEL = 4  # so that trials get about three fifths of the time
TOPICS = ["attack", "discard", "end", "fate", "intercept", "join", "pick", "place", "play", "response", "skip"]
MOST_SHARED, MOST_OWN = 96, 48  # figures of a menu, and of a move


def stakes_of(chance):
    return max(LEAST_STAKES, 4 * chance * (1 - chance))


def outcome(game):
    winners = game.result.winners if game.result else []
    return [float(seat in winners) if winners else 1 / game.seats for seat in range(game.seats)]


def challenger(weighing, stakes, chooser):
    """The place of a move to try, or None. Many moves of one topic don't crowd the others out."""
    moves, scores = weighing.menu.moves, weighing.scores
    topics = Counter(move.topic for move in moves)
    odds = [
        math.exp((score - scores[weighing.best]) / CURIOSITY) / math.sqrt(topics[move.topic])
        for move, score in zip(moves, scores, strict=True)
    ]
    odds[weighing.best] = 0.0
    return chooser.choices(range(len(odds)), odds)[0] if chooser.random() < stakes * min(1.5, 0.1 + sum(odds)) else None


def play(setup, tastes, judge):
    """Everyone's chances as each turn began and at the end, and the forks."""
    rules, chooser, instinct = rules_of("shadowfist"), random.Random(setup.seed), Instinct(tastes)
    game, chances, forks, turn = begin(rules, rules.start(setup), setup), [], [], None
    table = state_of(game)
    for _ in range(MOST_DECISIONS):
        if (decision := game.decision) is None:
            return chances + [outcome(game)] * TURNS, forks
        if table.turn != turn:
            turn = table.turn
            chances.append(judge.chances(table))
        if (weighing := instinct.weigh(decision, table)) is None:
            game.choose(instinct.go_on(decision, table))
            continue
        stakes = stakes_of(chances[-1][decision.player])
        if (other := challenger(weighing, stakes, chooser)) is not None:
            forks.append((game.clone(), weighing, other, len(chances), stakes))
        game.choose(instinct.begin(weighing.menu.moves[weighing.best]))
    return chances, []


def leads(game, move, unforked, tastes, judge):
    """The move's, as each later turn begins. `unforked` has the chances that it is compared with."""
    instinct, table, seat, found = Instinct(tastes), state_of(game), game.decision.player, []
    turn = table.turn
    game.choose(instinct.begin(move))
    for _ in range(MOST_DECISIONS):
        if (decision := game.decision) is None:
            break
        if table.turn != turn:
            turn = table.turn
            found.append(judge.chances(table)[seat] - unforked[len(found)][seat])
            has_rejoined = abs(found[-1]) < 1e-9 and move.topic != "place"  # the judge hardly sees where a card stands
            if has_rejoined or len(found) == TURNS:
                return found + [0.0] * (TURNS - len(found))
        game.choose(instinct.choose(decision, table))
    return found + [outcome(game)[seat] - chances[seat] for chances in unforked[len(found) : TURNS]]


def as_arrays(trials, numbers):
    """Of each trial's weighing, the place of its other move, its stakes and its leads. That move comes first."""
    count = len(trials)
    shared, own = np.zeros((count, MOST_SHARED), np.float16), np.zeros((count, 2, MOST_OWN), np.float16)
    topics, usual, cards = np.zeros((count, 2), np.int8), np.zeros((count, 2), bool), np.zeros((count, 2, 2), np.int16)
    for row, (weighing, other, _, _) in enumerate(trials):
        shared[row, : len(weighing.shared)] = weighing.shared
        for side, place in enumerate((other, weighing.best)):
            move = weighing.menu.moves[place]
            own[row, side, : len(move.figures)] = move.figures
            topics[row, side] = TOPICS.index(move.topic) if move.topic else -1
            usual[row, side] = place == weighing.menu.usual
            cards[row, side] = numbers.get(move.face, 0), numbers.get(move.other, 0)
    stakes, lead = np.array([(stakes, sum(leads) / len(leads)) for _, _, stakes, leads in trials], np.float32).T
    arrays = {"shared": shared, "own": own, "topics": topics, "usual": usual, "cards": cards}
    return arrays | {"stakes": stakes, "lead": lead}


def try_batch(round_number, number, duels, weights):
    chooser, seats = random.Random(f"trials {round_number} {number}"), SEATS[number % len(SEATS)]
    tastes, judge, games = Tastes(weights["instinct"]), Network(weights["judge"]), []
    numbers, bundled = card_numbers(), patterns()
    for _ in range(max(1, duels // (DUELS_A_FORKED_DUEL * (seats - 1) ** 2))):
        decks = tuple(pattern.drawn(chooser) for pattern in chooser.sample(chooser.choice(bundled), seats))
        chances, forks = play(Setup("shadowfist", decks, chooser.getrandbits(48)), tastes, judge)
        trials = [
            (weighing, other, stakes, leads(fork, weighing.menu.moves[other], chances[turn:], tastes, judge))
            for fork, weighing, other, turn, stakes in forks
        ]
        games += [as_arrays(trials, numbers)] if trials else []
    return joined(games)

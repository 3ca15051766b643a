"""Playing a card or using an ability, and the picks that it takes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from teahouse.games.shadowfist.expert.instinct.menus import Menu, Move, count, flag, idle, scaled
from teahouse.games.shadowfist.expert.instinct.outlook import Outlook
from teahouse.games.shadowfist.greedy import habits
from teahouse.games.shadowfist.greedy.deciding import can_wait, generates, is_early
from teahouse.games.shadowfist.greedy.effects import (
    best_completion,
    foreseen,
    is_hidden,
    is_only_placed,
    must_look_ahead,
    pick_worth,
    place_worth,
    worth_so_far,
)
from teahouse.games.shadowfist.greedy.forecast_worth import is_obscure, total_worth
from teahouse.games.shadowfist.greedy.worth import sturdiness
from teahouse.games.shadowfist.rules.changes.playing import POSITION, full_cost
from teahouse.games.shadowfist.rules.model import faces, forecasts
from teahouse.games.shadowfist.rules.model.cards import HAND, IN_PLAY, NOWHERE, Card, Place
from teahouse.games.shadowfist.rules.model.faces import JUST_PLAY, Face
from teahouse.games.shadowfist.rules.model.table import Table
from teahouse.games.shadowfist.rules.queries.resources import missing
from teahouse.games.shadowfist.rules.scenes import actions
from teahouse.games.shadowfist.rules.scenes.drafts import PLAY_CARD, Draft, Plan, Planner
from teahouse.games.shadowfist.rules.scenes.scenes import Window
from teahouse.kernel.options import Number, Option

_MOST_PICKS: Final = 16
_FAMILIES: Final = [
    (forecasts.DAMAGE, forecasts.DAMAGE_TO_CHOOSE),
    (forecasts.SMOKE, forecasts.TOAST, forecasts.SACRIFICE, forecasts.RETURN_TO_HAND),
    (forecasts.RETURN_TO_PLAY, forecasts.HEAL, forecasts.UNTURN),
    (forecasts.MODIFY,),
    (forecasts.REDIRECT, forecasts.PREVENT, forecasts.DIVERT_ATTACKER),
    (forecasts.STOP_ATTACKING, forecasts.TURN, forecasts.CANCEL, forecasts.RETARGET),
    (forecasts.POWER, forecasts.STEAL, forecasts.FORFEIT),
    (forecasts.DRAW, forecasts.CYCLE, forecasts.DISCARD),
]
_FAMILY_OF: Final = {kind: place for place, kinds in enumerate(_FAMILIES) for kind in kinds}


@mypyc_attr(acyclic=True)
class Effects:
    """Those among some options, and the place of the one that the rules of thumb like best."""

    def __init__(self, table: Table, outlook: Outlook, question: Planner, options: list[Option], topic: str) -> None:
        self.moves: Final[list[Move]] = []
        self.best = -1
        self.most = -3.0
        for option in options:
            is_healing = option.verb is actions.HEAL and not isinstance(question, Window)
            plan = question.plan(table, option) if is_healing or generates(option) else None
            if plan is None or (isinstance(question, Window) and can_wait(table, question, option)):
                continue
            source = plan.context.source
            plan = plan if is_only_placed(plan) else best_completion(table, plan)
            value = worth_so_far(table, plan)
            is_untimely = is_healing or (isinstance(question, Window) and is_early(table, question, option))
            if value > self.most and not is_untimely:
                self.best, self.most = len(self.moves), value
            figures = [scaled(value, 2), scaled(value, 0.3), flag(value > 9), flag(is_untimely)]
            figures += _spending(table, outlook, plan) + _doings(table, outlook.seat, plan)
            met = _met(question, plan)
            other = None if met is None else outlook.face_of(table, met)
            self.moves.append(Move([option], topic, figures, outlook.face_of(table, source), other))


def _met(question: Planner, plan: Plan) -> Card | None:
    """The first card in play that is picked, or else the source of the effect that is being responded to."""
    for things in plan.context.picks.values():
        for thing in things:
            if isinstance(thing, Card) and thing.zone == IN_PLAY:
                return thing
    latest = question.latest if isinstance(question, Window) else None
    return None if latest is None else latest.context.source


def kind_figures(face: Face) -> list[float]:
    kind = face.type
    return [
        *(flag(kind == faces.CHARACTER), flag(kind == faces.FENG_SHUI_SITE), flag(kind == faces.OTHER_SITE)),
        *(flag(kind == faces.STATE), flag(kind == faces.EDGE), flag(kind == faces.EVENT), flag(face.is_foundation)),
        count(face.strength if kind == faces.CHARACTER else 0, 4),
    ]


def unlocked_by(table: Table, seat: int, face: Face) -> int:
    """How many cards in hand are waiting for a resource that this one provides."""
    waiting = 0
    for card in table.players[seat].hand if face.provides else []:
        if any(symbol in face.provides for symbol in card.face.requires) and missing(table, seat, card.face):
            waiting += 1
    return waiting


def _spending(table: Table, outlook: Outlook, plan: Plan) -> list[float]:
    source, own, is_played = plan.context.source, outlook.own, plan.purpose == PLAY_CARD
    face, cost = source.face, full_cost(table, plan.context) if is_played else 0
    left, income = own.power - cost, own.income + (face.power if is_played else 0)
    gone = face if is_played and source.zone == HAND else None
    fighting = face.strength if is_played and face.type == faces.CHARACTER else 0
    events = sum(other.type == faces.EVENT and left < other.cost <= own.power for other in outlook.playable)
    return [
        *kind_figures(face),
        *(flag(is_played), flag(source.zone == IN_PLAY), count(cost, 2), flag(cost == 0), count(left, 3)),
        *(flag(left == 0), count(events, 2), count(unlocked_by(table, outlook.seat, face) if is_played else 0, 2)),
        count(fighting + outlook.recruits(left, gone) - outlook.recruits(own.power), 3),
        count(fighting + outlook.recruits(left + income, gone) - outlook.recruits(own.power + own.income), 3),
        *(count(sum(other is face for other in outlook.playable) - 1, 2), count(source.damage, 3)),
        *(flag(source.is_face_down()), count(len(plan.ability.costs), 1), flag(plan.ability.is_response)),
    ]


def _doings(table: Table, seat: int, plan: Plan) -> list[float]:
    """What each family of forecasts gains and costs, and whose cards are picked."""
    figures = [0.0] * (2 * len(_FAMILIES) + 5)
    for forecast in [] if plan.ability is JUST_PLAY else foreseen(table, plan):
        value, family = total_worth(table, seat, [forecast], plan.context.source), _FAMILY_OF.get(forecast.kind, -1)
        if family >= 0:
            place = 2 * family + (1 if value < 0.0 else 0)
            figures[place] = scaled(figures[place] + 0.2 + abs(value) / 3, 1)
        if is_obscure(forecast):
            figures[-5] = 1.0
    for things in plan.context.picks.values():
        for thing in things:
            if isinstance(thing, Card) and thing.zone == IN_PLAY:
                place = -2 if thing.controller == seat else -4
                figures[place] = 1.0
                figures[place + 1] = count(sturdiness(table, thing) if thing.type & faces.CHARACTER else 0, 5)
    return figures


def responses(table: Table, outlook: Outlook, question: Planner, options: list[Option]) -> Menu:
    """In a window, or to a trigger that may be let go."""
    effects = Effects(table, outlook, question, options, "response")
    least = habits.WORTH_INTERRUPTING if isinstance(question, Window) else 0.0
    latest = question.latest if isinstance(question, Window) else None
    figures = [scaled(effects.most, 2), flag(isinstance(question, Window)), flag(latest is not None)]
    figures += [flag(latest is not None and latest.context.controller == outlook.seat)]
    figures += [0.0] * 8 if latest is None else kind_figures(latest.context.source.face)
    return Menu([idle(options[0]), *effects.moves], effects.best + 1 if effects.most > least else 0, figures)


def picks(table: Table, outlook: Outlook, draft: Draft, options: list[Option]) -> Menu | None:
    if len(options) > _MOST_PICKS or any(is_hidden(option) for option in options):
        return None
    plan, moves, usual = draft.so_far, [], 0
    looks_ahead, source = must_look_ahead(table, plan, options), plan.context.source
    values = [pick_worth(table, plan, option, looks_ahead) for option in options]
    for place, value in enumerate(values):
        usual = place if value > values[usual] else usual
    for place, option in enumerate(options):
        thing, gap = option.thing, values[place] - values[usual]
        if isinstance(thing, Place) and plan.choices[plan.index] is POSITION:
            moves.append(_placement(table, outlook, source, option, thing))
            continue
        figures = [scaled(gap, 1.5), scaled(gap, 0.1), scaled(values[place], 2), flag(thing is None)]
        figures += [count(thing.value if isinstance(thing, Number) else 0, 3)]
        figures += _picked(table, outlook, thing) if isinstance(thing, Card) else [0.0] * 22
        other = outlook.face_of(table, thing) if isinstance(thing, Card) else None
        moves.append(Move([option], "pick", figures, outlook.face_of(table, source), other))
    return Menu(moves, usual, [*kind_figures(source.face), flag(plan.purpose == PLAY_CARD)])


def _picked(table: Table, outlook: Outlook, card: Card) -> list[float]:
    attack, is_in_play = table.attack, card.zone == IN_PLAY
    return [
        *kind_figures(card.face),
        *(flag(card.controller == outlook.seat), flag(card.controller == outlook.rival.seat), flag(is_in_play)),
        *(count(sturdiness(table, card) if is_in_play else 0, 5), count(card.damage, 3), count(max(0, card.cost), 3)),
        *(flag(card.turned), flag(card.is_face_down()), count(card.row, 1), count(len(card.face.text), 2)),
        flag(bool(table.states_on(card))),
        flag(attack is not None and card.id in attack.attackers),
        flag(attack is not None and attack.intercepted_by(card.id) != 0),
        flag(attack is not None and card.id in attack.attackers.values()),
    ]


def placements(table: Table, outlook: Outlook, card: Card, options: list[Option], usual: Option) -> Menu:
    """Of a card that has changed hands."""
    moves = [_placement(table, outlook, card, one, one.thing) for one in options if isinstance(one.thing, Place)]
    return Menu(moves, options.index(usual), [*kind_figures(card.face), 0.0])


def _placement(table: Table, outlook: Outlook, card: Card, option: Option, place: Place) -> Move:
    guards = sites = front = feng_shui = 0
    is_screened = False
    in_front: Face | None = None
    for other in table.board:
        if other.location != place.location or other.id == card.id or place.location == NOWHERE:
            continue
        if other.type & faces.CHARACTER:
            guards += sturdiness(table, other)
        elif other.type & faces.SITE:
            sites += 1
            feng_shui += 1 if other.type == faces.FENG_SHUI_SITE else 0
            if other.row == 0:
                front, is_screened = sturdiness(table, other), other.type != faces.FENG_SHUI_SITE
                in_front = outlook.face_of(table, other)
    figures = [
        *(scaled(place_worth(table, card, place), 1), flag(place.location == NOWHERE), count(place.number, 3)),
        *(count(guards, 5), flag(guards == 0), count(outlook.own.force - guards, 8), flag(sites > 1)),
        *(count(front, 6), flag(is_screened), count(feng_shui, 1), flag(front == outlook.own.softest)),
        *(count(outlook.rival.force - front - guards, 6), count(card.face.strength - front, 4)),
    ]
    return Move([option], "place", figures, outlook.face_of(table, card), in_front)

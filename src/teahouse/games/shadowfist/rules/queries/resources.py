"""3.5.3: the resource pool."""

from __future__ import annotations

from teahouse.games.shadowfist.rules.model.cards import Card
from teahouse.games.shadowfist.rules.model.context import Context
from teahouse.games.shadowfist.rules.model.faces import RESOURCES, Face
from teahouse.games.shadowfist.rules.model.hooks import deeds, properties
from teahouse.games.shadowfist.rules.model.table import Table
from teahouse.games.shadowfist.rules.queries.continuous import (
    amount_of,
    applies,
    applies_to_player,
    for_player,
    in_force,
    is_about,
    is_forbidden,
    payloads,
    says_of_playing,
    word_of,
)


def pool(table: Table, seat: int) -> list[int]:
    """How many of each of `RESOURCES` a player has. The caller must not change the list."""
    if not (_may_be_lowered(table) or in_force(table, properties.PROVIDES)):
        return _printed(table, seat)
    known = table.known()
    if known is None:
        return _changed_pool(table, seat)
    counts = known.pools.get(seat)
    if counts is None:
        counts = known.pools[seat] = _changed_pool(table, seat)
    return counts


def _may_be_lowered(table: Table) -> bool:
    return bool(in_force(table, properties.CONVERTS) or in_force(table, deeds.PROVIDE_RESOURCES))


def _changed_pool(table: Table, seat: int) -> list[int]:
    counts = _converted(table, seat)
    for bound in in_force(table, properties.PROVIDES):
        if bound.card:
            provider = table.in_play.get(bound.card)
            providers = int(provider is not None and provider.controller == seat and applies(table, bound, provider))
        elif bound.among is None:
            providers = int(bound.context.controller == seat)
        else:
            providers = len([card for card in table.controlled(seat, bound.among.types) if applies(table, bound, card)])
        if providers:
            counts = counts.copy()
            counts[RESOURCES.index(word_of(table, properties.PROVIDES, bound))] += providers * amount_of(table, bound)
    return counts


def conditions_of(table: Table, card: Card) -> list[str]:
    return _as_converted(table, card, card.face.requires)


def provisions_of(table: Table, card: Card) -> list[str]:
    if is_forbidden(table, deeds.PROVIDE_RESOURCES, card):
        return []
    return _as_converted(table, card, card.face.provides)


def _as_converted(table: Table, card: Card, symbols: list[str]) -> list[str]:
    for bound in in_force(table, properties.CONVERTS):
        change = properties.CONVERTS.payload_of(bound.modifier)
        if not change.replaced.isdisjoint(symbols) and applies_to_player(table, bound, card.controller, card):
            symbols = [change.by if symbol in change.replaced else symbol for symbol in symbols]
    return symbols


def _converted(table: Table, seat: int) -> list[int]:
    is_converted = any(is_about(table, bound, seat) for bound in in_force(table, properties.CONVERTS))
    if not (is_converted or in_force(table, deeds.PROVIDE_RESOURCES)):
        return _printed(table, seat)
    cards = [
        card for card in table.players[seat].smoked + table.board if card.controller == seat and card.face.provides
    ]
    symbols = [symbol for card in cards for symbol in provisions_of(table, card)]
    return [symbols.count(name) for name in RESOURCES]


def missing(table: Table, seat: int, face: Face) -> int:
    """How many of a card's printed resource conditions a player can't meet."""
    if not face.needed:
        return 0
    if not _may_be_lowered(table) and _shortfall(face, _printed(table, seat)) == 0:
        return 0
    return _shortfall(face, pool(table, seat))


def count_unmet(table: Table, seat: int, cards: list[Face]) -> int:
    """How many of some cards have printed resource conditions that a player can't meet."""
    resources = pool(table, seat)
    return sum(_shortfall(face, resources) > 0 for face in cards)


def may_be_waived(table: Table, face: Face) -> bool:
    return face.has_a_stand_in or bool(in_force(table, properties.WAIVES) or in_force(table, properties.STANDS_IN))


def meets_conditions(table: Table, context: Context) -> bool:
    """Whether the pool will do for `context.source` on `context.terms`. A State's `subject` says where it would go."""
    seat, card, terms = context.controller, context.source, context.terms
    if not card.face.needed:
        return True
    if not in_force(table, properties.CONVERTS):
        if missing(table, seat, card.face) <= terms.waived:
            return True
        if not (terms.waives or may_be_waived(table, card.face)):
            return False
    waived = payloads(properties.WAIVES, for_player(table, properties.WAIVES, seat, card))
    left = pool(table, seat).copy()
    unmet = []
    for symbol in [] if None in waived else conditions_of(table, card):
        if left[RESOURCES.index(symbol)] > 0:
            left[RESOURCES.index(symbol)] -= 1
        elif symbol not in waived:
            unmet.append(symbol)
    granted = [bound for bound in for_player(table, properties.STANDS_IN, seat, card) if not bound.card]
    for stand_in in payloads(properties.STANDS_IN, says_of_playing(table, context, properties.STANDS_IN) + granted):
        for symbol in [one for one in unmet if one in stand_in.replaced][: left[RESOURCES.index(stand_in.by)]]:
            unmet.remove(symbol)
    return len(unmet) - (terms.waives in unmet) <= terms.waived


def _shortfall(face: Face, counts: list[int]) -> int:
    short = 0
    for resource, needed in face.needed:
        if counts[resource] < needed:
            short += needed - counts[resource]
    return short


def _printed(table: Table, seat: int) -> list[int]:
    player = table.players[seat]
    counts = player.printed_resources
    if counts is None:
        counts = [0] * len(RESOURCES)
        _count_provisions(player.smoked, seat, counts)
        _count_provisions(table.board, seat, counts)
        player.printed_resources = counts
    return counts


def _count_provisions(cards: list[Card], seat: int, counts: list[int]) -> None:
    for card in cards:
        if card.controller == seat:
            for resource in card.face.provided:
                counts[resource] += 1

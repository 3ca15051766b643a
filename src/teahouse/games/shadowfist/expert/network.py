"""Each seat's chance to win at the start of a turn, by the weights that `benchmarks/train_expert.py` writes.

Each card of a player gives a few units, from its description and from how it stands. Their sums, in play and in hand,
join the player's figures in a first layer. Two more score the player from that layer and from the rivals' mean of it.
"""

from __future__ import annotations

import math
from functools import cache
from typing import Any, Final

from teahouse.games.shadowfist.expert.layers import Eight, Layer, rectified, with_units
from teahouse.games.shadowfist.expert.standings import Holding, Standing, standings
from teahouse.games.shadowfist.expert.weights import Vocabulary, shipped
from teahouse.games.shadowfist.rules.model.faces import Face
from teahouse.games.shadowfist.rules.model.table import Table


class _Zone:
    def __init__(self, weights: dict[str, Any], name: str, vocabulary: Vocabulary) -> None:
        self._vocabulary: Final = vocabulary
        self._card: Final = Layer(weights[f"card {name}"])
        self._figures: Final = Layer(weights[f"figures {name}"])
        self._faces: Final[dict[Face, list[Eight]]] = {}  # the sums of each that has been met

    def units(self, holdings: list[Holding]) -> list[float]:
        total = self._card.sums([])
        for holding in holdings:
            sums = self._faces.get(holding.face)
            if sums is None:
                sums = self._faces[holding.face] = self._card.sums(self._vocabulary.units(holding.face))
            total = with_units(total, self._figures.sums(holding.figures, sums))
        return rectified(total)


class Network:
    def __init__(self, weights: dict[str, Any]) -> None:
        vocabulary = Vocabulary(weights["words"])
        self._in_play: Final = _Zone(weights, "in play", vocabulary)
        self._in_hand: Final = _Zone(weights, "in hand", vocabulary)
        self._first: Final = Layer(weights["first"])
        self._second: Final = Layer(weights["second"])
        self._third: Final = Layer(weights["third"])
        self._last: Final[list[float]] = weights["last"]

    def chances(self, table: Table) -> list[float]:
        everyone = standings(table)
        firsts = [self._first_layer(standing) for standing in everyone]
        scores = [self._score(own + _mean_of_others(firsts, own)) for own in firsts]
        best, total, odds = max(scores), 0.0, [0.0] * table.seats
        for standing, score in zip(everyone, scores, strict=True):
            odds[standing.seat] = math.exp(score - best)
            total += odds[standing.seat]
        return [share / total for share in odds]

    def _first_layer(self, standing: Standing) -> list[float]:
        cards = self._in_play.units(standing.in_play) + self._in_hand.units(standing.in_hand)
        return rectified(self._first.sums(standing.figures + cards))

    def _score(self, inputs: list[float]) -> float:
        total = 0.0
        for position, unit in enumerate(rectified(self._third.sums(rectified(self._second.sums(inputs))))):
            total += self._last[position] * unit
        return total


@cache
def trained() -> Network:
    return Network(shipped("judge"))


def _mean_of_others(rows: list[list[float]], own: list[float]) -> list[float]:
    others = [row for row in rows if row is not own]
    if len(others) == 1:
        return others[0]
    return [_total(others, column) / max(1, len(others)) for column in range(len(own))]


def _total(rows: list[list[float]], column: int) -> float:
    """Not `sum`, which rounds otherwise from Python 3.12 on, so that a seed would give another game."""
    total = 0.0
    for row in rows:
        total += row[column]
    return total

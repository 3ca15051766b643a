"""What each move is expected to gain, by the weights that `benchmarks/train_expert.py` writes.

A move's score is in chances to win an even game. Only the differences within one menu mean anything.
"""

from __future__ import annotations

from functools import cache
from typing import Any, Final

from teahouse.games.shadowfist.expert.instinct.menus import Menu, flag
from teahouse.games.shadowfist.expert.layers import Eight, Layer, added, output
from teahouse.games.shadowfist.expert.weights import Vocabulary, shipped
from teahouse.games.shadowfist.rules.model.faces import Face

TRUST: Final = 0.02  # the lead of the rule of thumb's move, until something else is learnt


class _CardLayer:
    def __init__(self, rows: list[list[float]], vocabulary: Vocabulary) -> None:
        self._layer: Final = Layer(rows)
        self._vocabulary: Final = vocabulary
        self._met: Final[dict[Face | None, list[Eight]]] = {None: self._layer.sums([])}

    def sums(self, face: Face | None) -> list[Eight]:
        sums = self._met.get(face)
        if sums is None:
            assert face is not None
            sums = self._met[face] = self._layer.sums(self._vocabulary.units(face))
        return sums


class _Taste:
    """One topic's network. Its hidden layer is in parts, so that what moves share is worked out once."""

    def __init__(self, weights: dict[str, Any], vocabulary: Vocabulary) -> None:
        self.shared: Final = Layer(weights["shared"])
        self.own: Final = Layer(weights["own"])
        self.last: Final = Layer([[weight] for weight in weights["last"]]).sums([1.0])
        self.usual: Final = Layer(weights["usual"]).sums([1.0])
        self.card: Final = _CardLayer(weights["card"], vocabulary)
        self.other: Final = _CardLayer(weights["other"], vocabulary)


class Tastes:
    def __init__(self, weights: dict[str, Any]) -> None:
        vocabulary = Vocabulary(weights["words"])
        self._topics: Final = {name: _Taste(one, vocabulary) for name, one in weights["topics"].items()}

    def scores(self, menu: Menu, shared: list[float]) -> list[float]:
        scores: list[float] = []
        latest: _Taste | None = None
        sums: list[Eight] = []
        for place, move in enumerate(menu.moves):
            taste, score = self._topics.get(move.topic), TRUST * flag(place == menu.usual)
            if taste is not None:
                if taste is not latest:
                    latest, sums = taste, taste.shared.sums(shared)
                more = taste.card.sums(move.face)
                more = more if move.other is None else added(more, taste.other.sums(move.other))
                more = added(more, taste.usual) if place == menu.usual else more
                score += output(taste.own.sums(move.figures, sums), more, taste.last)
            scores.append(score)
        return scores


@cache
def learnt() -> Tastes:
    return Tastes(shipped("instinct"))

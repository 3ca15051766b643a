"""The weights that `expert` is shipped with, and what they make of a card's description."""

from __future__ import annotations

import gzip
import json
from importlib.resources import files
from typing import Any, Final

from teahouse.games.shadowfist.expert.descriptions import description
from teahouse.games.shadowfist.expert.layers import Layer, rectified
from teahouse.games.shadowfist.rules.model.faces import Face


def shipped(name: str) -> Any:
    """Those of the "judge" or the "instinct"."""
    return json.loads(gzip.decompress((files("teahouse.games.shadowfist.expert") / f"{name}.json.gz").read_bytes()))


class Vocabulary:
    """A layer whose inputs are the words of a description. A word that it hasn't learnt counts for nothing."""

    def __init__(self, words: dict[str, list[float]]) -> None:
        self._places: Final = {word: place for place, word in enumerate(words)}
        self._layer: Final = Layer([list(row) for row in zip(*words.values(), strict=True)])
        self._units: Final[dict[Face, list[float]]] = {}

    def units(self, face: Face) -> list[float]:
        if face not in self._units:
            places = [self._places[word] for word in description(face) if word in self._places]
            self._units[face] = rectified(self._layer.sums_of_ones(places))
        return self._units[face]

"""A card as a set of words for what it is and does. No name is among them, so they serve for a card never seen."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import Final

from teahouse.games.shadowfist.language.definitions import rules_text
from teahouse.games.shadowfist.rules.model.faces import TYPE_NAMES, Face

_NAMES: Final = re.compile(r'<.*?>|".*?"|\{.*?\}')  # of designators, titles and resources
_WORDS: Final = re.compile(r"[a-z]+|[+-]?\d+|:")
_MOST_COST: Final = 8
_MOST_STRENGTH: Final = 12


@lru_cache(maxsize=4096)
def description(face: Face) -> tuple[str, ...]:
    """The words of its generated text, alone and in pairs. A figure is all the steps up to it, so 5 is much like 4."""
    kind = TYPE_NAMES[face.type]
    figures = {
        "cost": min(face.cost, _MOST_COST),
        f"{kind} strength": min(face.strength, _MOST_STRENGTH),
        "Power": face.power,
        "requires": len(face.requires),
        "provides": len(face.provides),
        "uses": len(face.activated),
        "triggers": len(face.triggered),
        "standing text": len(face.continuous) - len(face.triggered),
    }
    steps = [f"{name} {step + 1}" for name, figure in figures.items() for step in range(figure)]
    words = _WORDS.findall(_NAMES.sub(" ", rules_text(face).replace(face.title, " ")).lower())
    return tuple(sorted({kind, *steps, *words, *map("+".join, pairwise(words))}))

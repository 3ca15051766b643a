"""The moves that a seat has at one decision, each as figures for a network."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from teahouse.games.shadowfist.rules.model.faces import Face
from teahouse.kernel.options import Option


@mypyc_attr(acyclic=True)
class Move:
    """Each `topic` has a network of its own, and its own meaning for the figures. Doing nothing has no topic."""

    def __init__(
        self,
        options: list[Option],
        topic: str,
        figures: list[float],
        face: Face | None = None,
        other: Face | None = None,
    ) -> None:
        self.options: Final = options  # several only for an attack
        self.topic: Final = topic
        self.figures: Final = figures
        self.face: Final = face  # the card that it is most about
        self.other: Final = other  # the card that that one meets: its target, its foe, or what it answers


@mypyc_attr(acyclic=True)
class Menu:
    def __init__(self, moves: list[Move], usual: int, figures: list[float]) -> None:
        self.moves: Final = moves
        self.usual: Final = usual  # the place of the move that the rules of thumb would make
        self.figures: Final = figures  # about all of the moves


def idle(option: Option) -> Move:
    return Move([option], "", [])


def place_of(moves: list[Move], option: Option) -> int:
    for place, move in enumerate(moves):
        if move.options[0] is option:
            return place
    return 0


def flag(is_so: bool) -> float:
    return 1.0 if is_so else 0.0


def scaled(figure: float, unit: float) -> float:
    """In units, and no further than three from 0, so that a freak game teaches nothing odd."""
    share = figure / unit
    return 3.0 if share > 3.0 else -3.0 if share < -3.0 else share


def count(number: int, unit: float) -> float:
    return scaled(float(number), unit)

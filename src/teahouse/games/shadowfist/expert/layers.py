"""A network's layer, eight units at a time: compiled, a float in a field costs far less than one in a list."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Eight:
    def __init__(self, a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float) -> None:
        self.a, self.b, self.c, self.d, self.e, self.f, self.g, self.h = a, b, c, d, e, f, g, h


_NOTHING: Final = Eight(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0)


class Layer:
    def __init__(self, rows: list[list[float]]) -> None:
        """A row of weights for each unit. The units are a multiple of eight."""
        self._groups: Final = [
            [_eight(rows, first, column) for column in range(len(rows[0]))] for first in range(0, len(rows), 8)
        ]

    def sums(self, inputs: list[float], onto: list[Eight] | None = None) -> list[Eight]:
        """Inputs that are left off the end count as 0."""
        return [_sums(group, inputs, _NOTHING if onto is None else onto[at]) for at, group in enumerate(self._groups)]

    def sums_of_ones(self, places: list[int]) -> list[Eight]:
        """The inputs at those places are 1, and the rest 0."""
        ones = [1.0] * len(places)
        return [_sums([group[place] for place in places], ones, _NOTHING) for group in self._groups]


def _eight(rows: list[list[float]], first: int, column: int) -> Eight:
    a, b, c, d, e, f, g, h = [row[column] for row in rows[first : first + 8]]
    return Eight(a, b, c, d, e, f, g, h)


def _sums(weights: list[Eight], inputs: list[float], start: Eight) -> Eight:
    a, b, c, d, e, f, g, h = start.a, start.b, start.c, start.d, start.e, start.f, start.g, start.h
    for position, value in enumerate(inputs):
        if value != 0.0:
            by = weights[position]
            a, b, c, d = a + value * by.a, b + value * by.b, c + value * by.c, d + value * by.d
            e, f, g, h = e + value * by.e, f + value * by.f, g + value * by.g, h + value * by.h
    return Eight(a, b, c, d, e, f, g, h)


def rectified(sums: list[Eight]) -> list[float]:
    units = []
    for one in sums:
        units += [_up(one.a), _up(one.b), _up(one.c), _up(one.d), _up(one.e), _up(one.f), _up(one.g), _up(one.h)]
    return units


def added(sums: list[Eight], more: list[Eight]) -> list[Eight]:
    return [_added(one, more[position]) for position, one in enumerate(sums)]


def _added(x: Eight, y: Eight) -> Eight:
    return Eight(x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d, x.e + y.e, x.f + y.f, x.g + y.g, x.h + y.h)


def with_units(totals: list[Eight], sums: list[Eight]) -> list[Eight]:
    """Rectifies the sums, and adds them to the totals."""
    return [_added(one, _rectified(sums[position])) for position, one in enumerate(totals)]


def _rectified(x: Eight) -> Eight:
    return Eight(_up(x.a), _up(x.b), _up(x.c), _up(x.d), _up(x.e), _up(x.f), _up(x.g), _up(x.h))


def output(sums: list[Eight], more: list[Eight], weights: list[Eight]) -> float:
    """Adds two sets of sums, rectifies them, and weighs the units."""
    total = 0.0
    for position, by in enumerate(weights):
        x, y = sums[position], more[position]
        total += by.a * _up(x.a + y.a) + by.b * _up(x.b + y.b) + by.c * _up(x.c + y.c) + by.d * _up(x.d + y.d)
        total += by.e * _up(x.e + y.e) + by.f * _up(x.f + y.f) + by.g * _up(x.g + y.g) + by.h * _up(x.h + y.h)
    return total


def _up(value: float) -> float:
    return value if value > 0.0 else 0.0

"""Each player's standing: figures, and the cards that count for them. A change calls for training `expert` again."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from teahouse.games.shadowfist.rules.changes.victory import sites_to_go
from teahouse.games.shadowfist.rules.model import faces
from teahouse.games.shadowfist.rules.model.cards import FRONT_ROW, Card
from teahouse.games.shadowfist.rules.model.faces import Face
from teahouse.games.shadowfist.rules.model.table import Table
from teahouse.games.shadowfist.rules.queries.income import generation
from teahouse.games.shadowfist.rules.queries.resources import count_unmet, missing
from teahouse.games.shadowfist.rules.queries.stats import strength
from teahouse.games.shadowfist.searching.features import body_of, features

_NO_SITE_TO_ATTACK: Final = 25
_BIG: Final = 5  # Fighting
_MOST: Final = 15  # of any figure of a card


@mypyc_attr(acyclic=True)
class Holding:
    """A card, and figures for how it stands. They are whole quarters, which training keeps in a byte each."""

    def __init__(self, face: Face, figures: list[float]) -> None:
        self.face: Final = face
        self.figures: Final = figures


class Standing:
    def __init__(self, table: Table, seat: int) -> None:
        self.seat: Final = seat
        self.in_hand: Final[list[Holding]] = []
        self.to_go: Final = sites_to_go(table, seat)
        self.force = 0
        self.recruits = 0  # the Fighting that next turn's Power could add
        self.softest = _NO_SITE_TO_ATTACK  # the damage that takes a Feng Shui Site, through its guards
        self.figures: Final[list[float]] = features(table, seat)
        characters = table.controlled(seat, faces.CHARACTER)
        self.in_play: Final = [_in_play(table, card, characters) for card in table.board if card.controller == seat]
        self._add_army(table, characters)
        self._add_defences(table, characters)
        self._add_prospects(table)
        self._add_reserves(table)

    def _add_army(self, table: Table, characters: list[Card]) -> None:
        strongest = second = big = 0
        for card in characters:
            fighting = strength(table, card)
            self.force += fighting
            big += 1 if fighting >= _BIG else 0
            second, strongest = max(second, min(strongest, fighting)), max(strongest, fighting)
        self.figures.extend([min(second, 12) / 6, min(big, 4) / 2, 0.0 if characters else 1.0])

    def _add_defences(self, table: Table, characters: list[Card]) -> None:
        next_softest, other_sites, screens = _NO_SITE_TO_ATTACK, 0, 0
        for site in table.controlled(self.seat, faces.SITE):
            if site.type != faces.FENG_SHUI_SITE:
                other_sites += 1
                screens += 1 if site.row == FRONT_ROW else 0
            elif site.row == FRONT_ROW:
                needed = body_of(table, site)
                for card in characters:
                    if card.location == site.location or not card.turned:
                        needed += strength(table, card)
                next_softest, self.softest = min(next_softest, max(self.softest, needed)), min(self.softest, needed)
        self.figures.extend([self.softest / 12, next_softest / 12, other_sites / 2, screens / 2])

    def _add_prospects(self, table: Table) -> None:
        player = table.players[self.seat]
        means = player.power + generation(table, self.seat)
        left, too_dear, has_site = means, 0, False
        playable = self._take_in_hand(table, means)
        for face in playable:
            has_site = has_site or face.type == faces.FENG_SHUI_SITE
            too_dear += 1 if face.cost > means else 0
        for face in sorted([face for face in playable if face.type == faces.CHARACTER], key=_weakness):
            if face.cost <= left:
                left -= max(0, face.cost)
                self.recruits += face.strength
        can_build = has_site and table.count_controlled(self.seat, faces.FENG_SHUI_SITE) <= means  # 3.5.4
        self.figures.extend([min(means, 12) / 5, min(self.recruits, 20) / 6, min(left, 8) / 4, too_dear / 2])
        self.figures.extend([1.0 if can_build else 0.0, len(player.hand) / 6, 1.0 if player.power else 0.0])
        self.figures.extend([1.0 if self.to_go == 3 else 0.0, min(player.turns_completed, 12) / 6])

    def _take_in_hand(self, table: Table, means: int) -> list[Face]:
        """Returns the cards whose resource conditions are met."""
        playable = []
        for card in table.players[self.seat].hand:
            face, lacking = card.face, missing(table, self.seat, card.face)
            figures = [_small(lacking), 1.0 if lacking else 0.0, _small(face.cost - means), _small(means - face.cost)]
            self.in_hand.append(Holding(face, [*figures, _copies(self.in_hand, face), _copies(self.in_play, face)]))
            if not lacking:
                playable.append(face)
        return playable

    def _add_reserves(self, table: Table) -> None:
        """What may be drawn, or come back."""
        player, sites, foundations, smoked = table.players[self.seat], 0, 0, 0
        for face in player.deck:
            sites += 1 if face.type == faces.FENG_SHUI_SITE else 0
            foundations += 1 if face.is_foundation else 0
        for card in player.smoked:
            smoked += 1 if card.type & faces.CHARACTER else 0
        stuck, unit = count_unmet(table, self.seat, player.deck), 1 + len(player.deck) / 3
        self.figures.extend([sites / unit, foundations / unit, stuck / unit, min(smoked, 10) / 5])

    def add_rivalry(self, rivals: list[Standing], wait: int) -> None:
        """`wait` is how many turns come before this player's."""
        threat, softest, nearest = 0, _NO_SITE_TO_ATTACK, self.to_go + 3
        for rival in rivals:
            threat = max(threat, rival.force + rival.recruits)
            softest = min(softest, rival.softest)
            nearest = min(nearest, rival.to_go)
        margin, others = self.force + self.recruits - softest, max(1, len(rivals))
        self.figures.extend([_bounded(margin) / 6, _bounded(threat - self.softest) / 6, (nearest - self.to_go) / 2])
        self.figures.extend([1.0 if margin >= 0 else 0.0, 1.0 if margin >= 0 and self.to_go == 1 else 0.0])
        self.figures.extend([1.0 if wait == 0 else 0.0, wait / others, 1 / others, 1.0])


def standings(table: Table) -> list[Standing]:
    """Of the players who are still in, from the current one on."""
    everyone = [Standing(table, seat) for seat in table.clockwise(table.current)]
    for wait, standing in enumerate(everyone):
        standing.add_rivalry([other for other in everyone if other is not standing], wait)
    return everyone


def _in_play(table: Table, card: Card, characters: list[Card]) -> Holding:
    """Its company is a Site's guards, or a State's subject."""
    size, company, is_away = 0, 0, card.owner != card.controller
    if card.type & faces.CHARACTER:
        size = strength(table, card)
    elif card.type & faces.SITE:
        size = body_of(table, card)
        for guard in characters:
            company += strength(table, guard) if guard.location == card.location else 0
    elif (subject := table.in_play.get(card.subject)) is not None:
        company = strength(table, subject) if subject.type & faces.CHARACTER else 0
        is_away = subject.controller != card.controller
    figures = [_small(size), _small(company), _small(card.damage), _small(card.counters), 1.0 if is_away else 0.0]
    figures += [1.0 if card.turned else 0.0, 1.0 if card.is_face_down() else 0.0, _small(card.row)]
    return Holding(table.true_face(card), figures)


def _copies(holdings: list[Holding], face: Face) -> float:
    return _small(sum(holding.face is face for holding in holdings))


def _small(number: int) -> float:
    return max(0, min(_MOST, number)) / 4


def _weakness(face: Face) -> int:
    return -face.strength


def _bounded(margin: int) -> int:
    return max(-12, min(12, margin))

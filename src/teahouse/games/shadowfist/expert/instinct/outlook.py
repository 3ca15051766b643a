"""How the game stands for a seat, as figures. They use nothing that the seat can't see."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from teahouse.games.shadowfist.expert.instinct.menus import count, flag
from teahouse.games.shadowfist.greedy.worth import sturdiness
from teahouse.games.shadowfist.rules.changes.victory import sites_to_go
from teahouse.games.shadowfist.rules.model import faces
from teahouse.games.shadowfist.rules.model.cards import FRONT_ROW, Card
from teahouse.games.shadowfist.rules.model.table import MAIN_SHOT, Table
from teahouse.games.shadowfist.rules.queries.resources import missing

_NO_SITE_TO_ATTACK: Final = 15


@mypyc_attr(acyclic=True)
class Camp:
    """What everyone can see of one player."""

    def __init__(self, table: Table, seat: int) -> None:
        self.seat: Final = seat
        self.to_go: Final = sites_to_go(table, seat)
        self.power: Final = table.players[seat].power
        self.hand: Final = len(table.players[seat].hand)
        self.characters = 0
        self.force = 0
        self.unturned = 0
        self.strongest = 0
        self.income = 0  # as printed, which is quicker to find
        self.feng_shui = 0
        self.exposed = 0
        self.face_down = 0
        self.softest = _NO_SITE_TO_ATTACK
        for card in table.board:
            if card.controller != seat:
                continue
            if card.type & faces.CHARACTER:
                fighting = sturdiness(table, card)
                self.characters += 1
                self.force += fighting
                self.unturned += 0 if card.turned else fighting
                self.strongest = max(self.strongest, fighting)
            elif card.type & faces.SITE:
                self.income += 1 if card.is_face_down() else card.face.power
                if card.type == faces.FENG_SHUI_SITE:
                    self.feng_shui += 1
                    self.face_down += 1 if card.is_face_down() else 0
                    if card.row == FRONT_ROW:
                        self.exposed += 1
                        self.softest = min(self.softest, sturdiness(table, card))

    def menace(self) -> int:
        return self.force + self.power + self.income - 4 * self.to_go

    def figures(self) -> list[float]:
        return [
            *(count(self.to_go - 3, 2), flag(self.to_go == 1), flag(self.to_go == 2), count(self.hand - 4, 3)),
            *(count(self.power, 3), flag(self.power == 0), count(self.income, 3), flag(self.income == 0)),
            *(count(self.characters, 3), flag(self.characters == 0), count(self.force, 8), count(self.unturned, 8)),
            *(count(self.strongest, 6), count(self.feng_shui, 3), count(self.exposed, 2), count(self.softest - 7, 5)),
            count(self.face_down, 2),
        ]


@mypyc_attr(acyclic=True)
class Outlook:
    def __init__(self, table: Table, seat: int) -> None:
        self.seat: Final = seat
        self.camps: Final = [Camp(table, one) for one in range(table.seats)]
        self.own: Final = self.camps[seat]
        rival = self.camps[table.left_of(seat)]
        for other in table.opponents(seat):
            rival = self.camps[other] if self.camps[other].menace() > rival.menace() else rival
        self.rival: Final = rival
        self.playable: Final = [card.face for card in table.players[seat].hand if not missing(table, seat, card.face)]

    def recruits(self, power: int, without: faces.Face | None = None) -> int:
        """About the most Fighting that so much Power would bring from the hand: that of the best one or two."""
        hand = [face for face in self.playable if face.type == faces.CHARACTER and face.cost <= power]
        if without is not None and without in hand:
            hand.remove(without)
        best = 0
        for place, face in enumerate(hand):
            best = max(best, face.strength)
            for other in range(place):
                if face.cost + hand[other].cost <= power:
                    best = max(best, face.strength + hand[other].strength)
        return best

    def face_of(self, table: Table, card: Card) -> faces.Face | None:
        """If the seat knows it."""
        if not card.is_face_down():
            return card.face.original()
        return table.true_face(card) if card.controller == self.seat and card.id in table.in_play else None

    def held(self, types: int) -> int:
        return sum(face.type & types != 0 for face in self.playable)

    def figures(self, table: Table) -> list[float]:
        own, rival, player = self.own, self.rival, table.players[self.seat]
        figures = own.figures() + rival.figures()
        figures += [
            *(1.0, flag(table.seats > 2), flag(table.seats > 3), flag(table.left_of(self.seat) == rival.seat)),
            *(flag(table.current == self.seat), flag(table.phase == MAIN_SHOT), count(player.turns_completed, 6)),
            *(flag(player.turns_completed < 2), count(max(0, 20 - len(player.deck)), 10)),
            *(count(own.force - rival.softest - rival.force, 8), count(rival.force - own.softest - own.force, 8)),
            *(count(self.held(faces.FENG_SHUI_SITE), 2), flag(self.held(faces.FENG_SHUI_SITE) == 0)),
            *(count(self.held(faces.CHARACTER), 2), count(self.held(faces.EVENT), 2)),
            *(count(own.hand - len(self.playable), 2), count(self.recruits(own.power), 5)),
            count(self.recruits(own.power + own.income), 5),
        ]
        return figures + self._bystanders(table) + self._attack(table)

    def _bystanders(self, table: Table) -> list[float]:
        """The opponents other than the rival."""
        force = unturned = power = near = nearly = 0
        for camp in self.camps:
            if camp is not self.own and camp is not self.rival:
                force, unturned, power = force + camp.force, unturned + camp.unturned, power + camp.power
                near, nearly = near + (1 if camp.to_go == 1 else 0), nearly + (1 if camp.to_go == 2 else 0)
        wait = (self.seat - table.current - 1) % table.seats if table.seats > 2 else 0
        return [
            count(force, 12),
            count(unturned, 12),
            count(power, 4),
            count(near, 1),
            count(nearly, 1),
            count(wait, 2),
        ]

    def _attack(self, table: Table) -> list[float]:
        attack = table.attack
        # While an effect resolves, the attack may still name cards that have gone.
        target = None if attack is None else table.in_play.get(next(iter(attack.attackers.values()), 0))
        if attack is None or target is None:
            return [0.0] * 14
        force = guards = 0
        for card in table.board:
            force += sturdiness(table, card) if card.id in attack.attackers else 0
            guards += sturdiness(table, card) if attack.intercepted_by(card.id) else 0
        margin = force - guards - sturdiness(table, target)
        is_final = target.type == faces.FENG_SHUI_SITE and self.camps[attack.declarer].to_go == 1
        is_mine = attack.declarer == self.seat
        return [
            *(flag(is_mine), flag(target.controller == self.seat), flag(target.type & faces.CHARACTER != 0)),
            *(flag(attack.open_to_joining), flag(guards > 0), count(force, 8), count(len(attack.attackers), 3)),
            *(count(margin, 5), flag(margin >= 0), flag(is_final and is_mine), flag(is_final and not is_mine)),
            *(flag(is_final and not is_mine and margin >= 0), flag(attack.declarer == self.rival.seat)),
            flag(target.controller == self.rival.seat),
        ]

"""Attacking, joining, intercepting, and the fate of a Site."""

from __future__ import annotations

from typing import Final

from teahouse.games.shadowfist.expert.instinct.effects import Effects
from teahouse.games.shadowfist.expert.instinct.menus import Menu, Move, count, flag, idle, place_of, scaled
from teahouse.games.shadowfist.expert.instinct.outlook import Camp, Outlook
from teahouse.games.shadowfist.expert.raids import raids, ways_to_attack
from teahouse.games.shadowfist.greedy import habits
from teahouse.games.shadowfist.greedy.attacking import best_raid, can_be_there, card_of, guarding, raid_worth
from teahouse.games.shadowfist.greedy.intercepting import attackers_at, block_worth, wear
from teahouse.games.shadowfist.greedy.worth import blow, sturdiness
from teahouse.games.shadowfist.rules.attack import aftermath
from teahouse.games.shadowfist.rules.attack.attacks import TARGET, Joining
from teahouse.games.shadowfist.rules.attack.interception import Intercepting
from teahouse.games.shadowfist.rules.model import faces
from teahouse.games.shadowfist.rules.model.attack_state import Attack
from teahouse.games.shadowfist.rules.model.cards import Card, Place
from teahouse.games.shadowfist.rules.model.table import Table
from teahouse.games.shadowfist.rules.scenes.actions import HEAL
from teahouse.games.shadowfist.rules.turn.turns import MainShot
from teahouse.kernel.options import Option

_MOST_PAIRINGS: Final = 30


def main_shot(table: Table, outlook: Outlook, question: MainShot, options: list[Option]) -> Menu:
    effects, ways = Effects(table, outlook, question, options, "play"), ways_to_attack(options)
    moves = [Move([options[0]], "end", []), *effects.moves]
    usual = next((place for place, move in enumerate(moves) if move.options[0].verb is HEAL), 0)
    raid = best_raid(table, outlook.seat, [card for card in table.board if card.id in ways]) if ways else None
    attacks = raids(table, outlook.seat, options, []) if ways else []
    if raid is not None:
        usual = len(moves)
        attacks.insert(0, [*[ways[card.id] for card in raid.attackers], Option(TARGET, raid.target)])
    kept: list[list[Option]] = []
    for attack in attacks:
        if not any(_is_the_same(attack, other) for other in kept):
            kept.append(attack)
            moves.append(_attack(table, outlook, attack))
    has_an_effect = effects.most > habits.WORTH_DOING
    figures = [scaled(effects.most, 2), flag(has_an_effect), count(len(effects.moves), 3), flag(bool(kept))]
    figures += [flag(raid is not None), scaled(0.0 if raid is None else raid.value, 6)]
    figures += [flag(any(move.face is not None and move.face.goes_face_down for move in effects.moves))]
    return Menu(moves, effects.best + 1 if has_an_effect else usual, figures)


def _is_the_same(attack: list[Option], other: list[Option]) -> bool:
    if len(attack) != len(other) or attack[-1].thing is not other[-1].thing:
        return False
    return all(any(way is one for one in other) for way in attack[:-1])


def _attack(table: Table, outlook: Outlook, options: list[Option]) -> Move:
    attackers, target = [card_of(way) for way in options[:-1]], card_of(options[-1])
    force = hardest = cost = hardest_guard = 0
    leader = attackers[0]
    for card in attackers:
        its_blow = blow(table, card, target)
        leader = card if its_blow > hardest else leader
        force, hardest, cost = force + its_blow, max(hardest, its_blow), cost + max(0, card.cost)
    for card in table.board:
        is_a_guard = card.controller == target.controller and card.type & faces.CHARACTER and card.id != target.id
        if is_a_guard and can_be_there(table, card, target):
            hardest_guard = max(hardest_guard, sturdiness(table, card))
    guards, needed, foe = (
        guarding(table, target, attackers),
        sturdiness(table, target),
        outlook.camps[target.controller],
    )
    is_final = target.type == faces.FENG_SHUI_SITE and outlook.own.to_go == 1
    is_a_character, through = target.type & faces.CHARACTER != 0, force - guards - needed
    others = sum(camp.unturned for camp in outlook.camps) - outlook.own.unturned - foe.unturned
    figures = [
        *(scaled(raid_worth(table, target, force, guards, False), 4), flag(is_final), flag(is_final and through >= 0)),
        *(count(force, 6), count(hardest, 5), count(len(attackers), 2), count(cost, 5), count(guards, 5)),
        *(flag(guards == 0), count(hardest - hardest_guard, 4), count(force - guards, 5), flag(force > guards)),
        *(count(through, 5), flag(through >= 0), flag(through >= 2), count(force - needed, 5), flag(force >= needed)),
        *(flag(is_a_character and hardest > needed), flag(is_a_character and force == needed)),
        *(count(outlook.own.unturned - force, 5), flag(outlook.own.unturned <= force), count(others, 8)),
        *_target(table, outlook, target, foe),
    ]
    return Move(options, "attack", figures, leader.face, outlook.face_of(table, target))


def _target(table: Table, outlook: Outlook, target: Card, foe: Camp) -> list[float]:
    return [
        *(flag(target.type & faces.CHARACTER != 0), flag(target.type == faces.OTHER_SITE), flag(target.is_face_down())),
        *(count(sturdiness(table, target), 5), count(target.damage, 4), count(max(0, target.cost), 3)),
        *(count(target.face.power, 1), count(foe.to_go - 3, 2), count(foe.to_go - outlook.own.to_go, 2)),
        *(count(foe.power, 2), count(foe.force, 8), count(foe.feng_shui, 3), flag(foe is outlook.rival)),
    ]


def joinings(table: Table, outlook: Outlook, question: Joining, options: list[Option], usual: Option) -> Menu | None:
    if options[0].thing is not None or len(options) > _MOST_PAIRINGS:
        return None
    attack, moves = table.current_attack(), [idle(options[0])]
    going = [table.in_play[one] for one in attack.attackers] + [card_of(one) for one in question.chosen]
    for option in options[1:]:
        card, target = card_of(option), option.detail
        assert isinstance(target, Card)
        short = sturdiness(table, target) - sum(blow(table, one, target) for one in going)
        guards, its_blow = guarding(table, target, going), blow(table, card, target)
        figures = [count(its_blow, 4), count(short, 5), flag(short > 0), count(short + guards, 5), count(guards, 5)]
        figures += [flag(0 < short + guards <= its_blow), flag(0 < short + guards <= outlook.own.unturned)]
        figures += _target(table, outlook, target, outlook.camps[target.controller])
        moves.append(Move([option], "join", figures, card.face, outlook.face_of(table, target)))
    return Menu(moves, place_of(moves, usual), [count(len(question.chosen), 1), *_declarer(outlook, attack)])


def _declarer(outlook: Outlook, attack: Attack) -> list[float]:
    camp = outlook.camps[attack.declarer]
    return [count(camp.to_go - 3, 2), count(camp.unturned, 5), count(camp.power, 2), flag(camp is outlook.rival)]


def interceptions(
    table: Table, outlook: Outlook, question: Intercepting, options: list[Option], usual: Option
) -> Menu | None:
    if len(options) > _MOST_PAIRINGS:
        return None
    attack, worn, moves = table.current_attack(), wear(table, question), []
    for option in options:
        detail = option.detail
        if option.thing is None:
            moves.append(idle(option))
        elif isinstance(detail, Card):
            moves.append(_block(table, outlook, option, detail, worn))
        elif isinstance(detail, Place):
            guard, there = card_of(option), attackers_at(table, attack, detail.location)
            if there and not attackers_at(table, attack, guard.location):
                worths = [block_worth(table, attack, guard, attacker, worn) for attacker in there]
                moves.append(_block(table, outlook, option, there[worths.index(max(worths))], worn))
    if not any(move.options[0] is usual for move in moves):
        return None
    guards = {card_of(move.options[0]).id: card_of(move.options[0]) for move in moves if move.topic}
    figures = [count(len(question.declared), 1), count(sum(sturdiness(table, one) for one in guards.values()), 6)]
    figures += [flag(isinstance(usual.detail, Place)), *_declarer(outlook, attack)]
    return Menu(moves, place_of(moves, usual), figures)


def _block(table: Table, outlook: Outlook, option: Option, attacker: Card, worn: dict[int, int]) -> Move:
    attack, guard = table.current_attack(), card_of(option)
    target, wounds = table.in_play[attack.attackers[attacker.id]], worn.get(attacker.id, 0)
    left, body = sturdiness(table, attacker) - wounds, sturdiness(table, guard)
    dealt, taken = blow(table, guard, attacker), blow(table, attacker, guard) - wounds
    coming = sum(max(0, blow(table, table.in_play[one], target) - worn.get(one, 0)) for one in attack.attackers)
    is_known = target.is_face_down() and target.controller == outlook.seat
    excess = coming - (table.true_face(target).strength if is_known else sturdiness(table, target))
    stopped = left if dealt >= left or taken < body else dealt
    figures = [
        *(scaled(block_worth(table, attack, guard, attacker, worn), 2), flag(isinstance(option.detail, Place))),
        *(count(body, 4), count(max(0, guard.cost), 3), flag(guard.turned), count(len(guard.face.text), 2)),
        *(count(left, 4), flag(left <= 0), count(max(0, attacker.cost), 3), count(len(attacker.face.text), 2)),
        *(count(dealt - left, 4), flag(dealt >= left), count(taken - body, 4), flag(taken >= body), count(wounds, 3)),
        *(count(excess, 4), flag(excess >= 0), flag(0 <= excess < stopped), flag(coming <= stopped), count(stopped, 4)),
        *_target(table, outlook, target, outlook.camps[target.controller]),
    ]
    return Move([option], "intercept", figures, guard.face, attacker.face)


def fates(table: Table, outlook: Outlook, options: list[Option], usual: Option) -> Menu:
    moves = []
    for option in options:
        site, verb, own = card_of(option), option.verb, outlook.own
        figures = [flag(verb is aftermath.SEIZE), flag(verb is aftermath.BURN_FOR_VICTORY)]
        figures += [flag(verb is aftermath.BURN_FOR_POWER), flag(verb is aftermath.SMOKE)]
        figures += [count(site.face.strength, 6), count(outlook.recruits(own.power + own.income + 3), 5)]
        figures += _target(table, outlook, site, outlook.camps[site.controller])
        moves.append(Move([option], "fate", figures, site.face))
    return Menu(moves, place_of(moves, usual), [])

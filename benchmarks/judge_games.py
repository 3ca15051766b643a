"""The games that `expert`'s judge learns from.

The instinct plays every seat. Now and then it slips, so that the judge also meets the positions that a search tries.
"""

import random

import numpy as np
from expert_decks import card_numbers, patterns

from teahouse.games.shadowfist.expert.instinct.choosing import Instinct
from teahouse.games.shadowfist.expert.instinct.tastes import Tastes
from teahouse.games.shadowfist.expert.standings import standings
from teahouse.kernel.game import begin
from teahouse.kernel.internals import state_of
from teahouse.kernel.registry import rules_of
from teahouse.kernel.setup import Setup

SEATS = [2, 2, 3, 2, 4, 4, 2, 2, 4, 2]  # of each batch in turn
GAMES_A_TABLE = 5  # with the same decks
SLIPS = 0.02
MOST_DECISIONS = 2_500
IN_PLAY, IN_HAND = 22, 8  # the most cards that are kept of a player
MOST_FIGURES = 8  # of a card


def play(setup, tastes):
    """The standings at the start of each turn, and who won, if anyone did."""
    rules, chooser, turns, turn = rules_of("shadowfist"), random.Random(setup.seed), [], 0
    game = begin(rules, rules.start(setup), setup)
    table, instinct = state_of(game), Instinct(tastes)

    for _ in range(MOST_DECISIONS):
        if (decision := game.decision) is None:
            break
        if table.turn != turn and len(everyone := standings(table)) == game.seats:
            turns.append(everyone)
        turn = table.turn
        game.choose(chooser.choice(decision.options) if chooser.random() < SLIPS else instinct.choose(decision, table))
    return turns, game.result.winners if game.result else []


def as_arrays(turns, winner, numbers):
    """A row for each turn of one game."""
    seats = len(turns[0])
    figures = np.zeros((len(turns), seats, len(turns[0][0].figures)), np.float16)
    cards = np.zeros((len(turns), seats, IN_PLAY + IN_HAND), np.int16)
    states = np.zeros((*cards.shape, MOST_FIGURES), np.float32)
    for turn, everyone in enumerate(turns):
        for one in everyone:
            figures[turn, one.seat] = one.figures
            for first, holdings in ((0, one.in_play[:IN_PLAY]), (IN_PLAY, one.in_hand[:IN_HAND])):
                if holdings:
                    places = turn, one.seat, slice(first, first + len(holdings))
                    cards[places] = [numbers.get(holding.face, 0) for holding in holdings]
                    states[places][:, : len(holdings[0].figures)] = [holding.figures for holding in holdings]
    arrays = {"figures": figures, "cards": cards, "states": (4 * states).astype(np.int8)}
    turns_left = np.arange(len(turns), dtype=np.int16)[::-1]
    return arrays | {"winner": np.full(len(turns), winner, np.int8), "turns_left": turns_left}


def joined(parts):
    return {name: np.concatenate([part[name] for part in parts]) for name in (parts[0] if parts else [])}


def play_batch(round_number, number, duels, weights):
    """The decks of a table are much alike, or a card would get the credit for the deck that it is in."""
    chooser, seats = random.Random(f"games {round_number} {number}"), SEATS[number % len(SEATS)]
    tastes, numbers, bundled, games = Tastes(weights["instinct"]), card_numbers(), patterns(), []
    for game in range(max(1, duels // (seats - 1))):
        if game % GAMES_A_TABLE == 0:
            decks = chooser.choice(chooser.choice(bundled)).twins(seats, chooser)
        turns, winners = play(Setup("shadowfist", decks, chooser.getrandbits(48)), tastes)
        if len(winners) == 1:
            games.append(as_arrays(turns, winners[0], numbers))
    return joined(games)

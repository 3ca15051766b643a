"""The expert bot. benchmarks/strength.py and stops.py measure how well it plays."""

import random
from collections import Counter

import pytest
from playing import moves, play, staged

import teahouse
from teahouse.bots.expert import ExpertBot
from teahouse.bots.players import Perspective, make_bot
from teahouse.bots.racing import Runner, race
from teahouse.games.shadowfist.cards import EVERY_VERSION
from teahouse.games.shadowfist.expert.descriptions import description
from teahouse.games.shadowfist.expert.weights import shipped
from teahouse.games.shadowfist.imagining import public_faces
from teahouse.kernel.chance import seeded
from teahouse.kernel.internals import state_of
from teahouse.kernel.registry import rules_of

SHADOWFIST = rules_of("shadowfist")


def expert(effort=3_000):
    return ExpertBot(seeded(1), effort)


def after_the_turn(game, seat, new_each_time=False):
    """The others pass, but take a Site that has fallen."""
    bot, greedy = expert(20_000), make_bot("greedy", 1, 0)
    while (decision := game.decision) and game.view(0)["turn"] == 1:
        bot, view = expert(20_000) if new_each_time else bot, Perspective(game, decision)
        is_idle = decision.player != seat and decision.options[0].kind in ("pass", "done")
        game.choose(decision.options[0] if is_idle else (bot if decision.player == seat else greedy).choose(view))
    return game


def test_changing_the_hidden_cards_does_not_change_its_move():
    game, compared = teahouse.new_game("shadowfist", ["monks", "fire", "apes"], 3), 0
    for count, (decision, _) in enumerate(moves(game, 3, ["greedy"])):
        if len(decision.options) > 2 and count >= compared * 17:
            twin = game.imagine(decision.player, count)  # the same to this seat, with all else drawn afresh
            bots = [expert(), expert()]
            ours, twins = [
                bot.choose(Perspective(one, one.decision_for(decision.player))).key
                for bot, one in zip(bots, [game, twin], strict=True)
            ]
            assert ours == twins
            assert bots[0].chance.below(1 << 32) == bots[1].chance.below(1 << 32)  # it thought for just as long
            if (compared := compared + 1) == 10:
                break
    assert compared == 10


def test_it_does_not_put_off_a_lost_game_for_ever():
    lost = {"hand": ["Magog"] * 6, "deck_size": "30"}
    game = staged({"A": {"burned": "5", "characters": ["The Reconstructed"]}, "B": lost})
    while "discard" not in [option.kind for option in game.decision.options] or game.decision.player == 0:
        game.choose(game.decision.options[0])
    assert len(SHADOWFIST.options_to_try(game.decision, game._state)) > 1
    game._state.turn = 100
    assert SHADOWFIST.options_to_try(game.decision, game._state) == []
    assert expert().choose(Perspective(game, game.decision)).kind == "discard"


def test_it_goes_on_playing_cards_in_a_lost_game():
    lost = {"hand": ["Fox Pass", "Hacker", "Hacker"], "power": "3", "deck_size": "30"}
    army = {"burned": "4", "sites": ["Stone Garden"], "characters": ["Magog", "The Reconstructed", "SWAT Team"]}
    game = after_the_turn(staged({"A": lost, "B": army | {"deck_size": "30"}}), 0)
    assert not state_of(game).players[0].hand


def test_it_changes_nothing_by_thinking():
    game = play(teahouse.new_game("shadowfist", ["dragons", "lotus"], 5), 5, 60, ["greedy"])
    undisturbed = game.clone()
    expert().choose(Perspective(game, game.decision))
    assert play(game, 1).record() == play(undisturbed, 1).record()


@pytest.mark.parametrize("new_each_time", [False, True])  # a table makes a bot for each choice
def test_it_finds_the_attack_that_wins_through_a_guard(new_each_time):
    mine = {"burned": "5", "characters": ["SWAT Team", "Hacker", "The Reconstructed"]}
    theirs = {"sites": ["Inner Sanctum", "Stone Garden (turned)"], "characters": ["Hacker"]}
    assert after_the_turn(staged({"A": mine, "B": theirs}), 0, new_each_time).result.winners == [0]


def test_it_does_not_count_on_the_sites_owner_to_stop_a_winning_attack():
    position = {
        "A": {"burned": "4", "characters": ["The Reconstructed"]},
        "B": {"sites": ["Fox Pass (turned)"], "characters": ["Magog"]},
        "C": {"characters": ["Hacker"], "hand": ["Operation Killdeer"], "resources": "asc"},
    }
    assert after_the_turn(staged(position, "A attacks Fox Pass with The Reconstructed"), 2).result is None


def test_hard_is_the_expert_and_other_games_keep_their_search():
    assert isinstance(make_bot("hard", 1, 0), ExpertBot)
    game = play(teahouse.new_game("achroma", list(rules_of("achroma").bundled_decks())[:2], 1), 1, 12, ["greedy"])
    bots = [make_bot(name, 1, 0, trusted=True) for name in ("hard", "search:200")]
    assert len({bot.choose(Perspective(game, game.decision)).key for bot in bots}) == 1
    assert len({bot.chance.below(1 << 32) for bot in bots}) == 1


def raced(true_chances, budget=10**6):
    """The winner's place, and the trials of each, with luck that all share and luck of their own."""
    runners, luck = [Runner((str(place),), 0.0) for place in range(len(true_chances))], random.Random(1)

    def trial(field):
        shared = luck.gauss(0, 0.1)
        for runner in field:
            runner.scores.append(true_chances[runners.index(runner)] + shared + luck.gauss(0, 0.04))
        return len(field)

    return runners.index(race(runners, trial, budget)), [len(runner.scores) for runner in runners]


def test_a_race_finds_the_best_and_spends_little_on_the_hopeless():
    winner, trials = raced([0.5, 0.2, 0.49, 0.53, 0.25])
    assert winner == 3
    assert max(trials[1], trials[4]) <= 3 < trials[0]


def test_a_race_keeps_to_its_budget():
    assert sum(raced([0.5] * 30, budget=100)[1]) <= 100


def test_a_card_is_described_without_its_names_and_every_learnt_word_is_still_in_use():
    described = {face.label: description(face) for face in EVERY_VERSION}
    assert {"Event", "damage", "2", "each", "character", "each+character"} <= set(described["Final Brawl"])
    assert not {"final", "brawl"} & set(described["Final Brawl"])
    for name in ("judge", "instinct"):
        assert set(shipped(name)["words"]) <= {word for words in described.values() for word in words}


def test_it_favours_more_sites_and_a_stronger_army():
    even = {"sites": ["Fox Pass", "Stone Garden"], "characters": ["SWAT Team"], "deck_size": "40"}
    usual = SHADOWFIST.expertise().win_chances(staged(dict.fromkeys("ABC", even))._state)  # the turn order counts too
    for more in ({"burned": "2"}, {"characters": ["SWAT Team", "Magog"]}):
        for leader in range(3):
            position = {seat: even | (more if seat == "ABC"[leader] else {}) for seat in "ABC"}
            chances = SHADOWFIST.expertise().win_chances(staged(position)._state)
            assert [now > before for now, before in zip(chances, usual, strict=True)] == [
                seat == leader for seat in range(3)
            ]
            assert sum(chances) == pytest.approx(1)


def test_it_weighs_an_attack_on_a_character_with_less_than_no_fighting():
    position = {
        "A": {"characters": ["SWAT Team"], "hand": ["Cellular Reinvigoration", "Final Brawl"]},
        "B": {"characters": ["Hacker"]},
    }
    position["A"] |= {"resources": "arc arc dra dra tek", "power": "2"}
    game = staged(position, "A plays Cellular Reinvigoration on Hacker", "play on")
    game._state.edit(next(card for card in game._state.board if card.face.title == "Hacker")).damage = 3
    assert expert().choose(Perspective(game, game.decision)) in game.decision.options


def test_it_expects_more_of_the_cards_that_it_has_seen_but_no_more_than_a_deck_may_hold():
    game, hidden_copies = teahouse.new_game("shadowfist", ["dragons", "jammers"], 1), []
    for _ in moves(game, 1, ["greedy"]):
        seen = [face for face in public_faces(state_of(game), 1) if face.is_foundation and not face.restrictions]
        if len(seen) == 1:
            break
    for seed in range(20):
        table = state_of(game.imagine(0, seed))
        SHADOWFIST.expertise().redraw_hidden(table, 0)
        assert len(table.players[1].deck) == len(state_of(game).players[1].deck)
        hidden = table.players[1].deck + [card.face for card in table.players[1].hand]
        hidden_copies.append([face.title for face in hidden].count(seen[0].title))
    assert 2 <= min(hidden_copies) < max(hidden_copies) <= 4  # a deck has five at most


def test_it_expects_hitters_and_well_known_events_that_the_shown_resources_pay_for():
    game, decks_with = teahouse.new_game("shadowfist", ["dragons", "ascended"], 1), Counter()
    for _ in moves(game, 1, ["greedy"]):
        if any(face.is_foundation for face in public_faces(state_of(game), 1)):
            break
    for seed in range(20):
        table = state_of(game.imagine(0, seed))
        SHADOWFIST.expertise().redraw_hidden(table, 0)
        copies = Counter(face.title for face in table.players[1].deck)
        assert max(copies.values()) <= 5
        decks_with.update(set(copies))
    assert min(decks_with["Operation Killdeer"], decks_with["Adrienne Hart"]) > 6
    assert decks_with["Confucian Stability"] == 0

"""The quick choices that the expert bot's playouts are made of."""

import pytest
from playing import moves, staged

import teahouse
from teahouse.games.shadowfist.expert.instinct.choosing import Instinct
from teahouse.games.shadowfist.expert.instinct.tastes import Tastes, learnt
from teahouse.games.shadowfist.expert.weights import shipped
from teahouse.kernel.internals import state_of
from teahouse.kernel.registry import rules_of

SHADOWFIST = rules_of("shadowfist")
TABLES = [["dragons", "lotus"], ["monks", "fire", "apes"], ["hand", "cops", "purists", "demons"]]


def by_rule_of_thumb(game):
    options = game.decision.options
    return options[0] if len(options) == 1 else SHADOWFIST.rule_of_thumb(game.decision, lambda: state_of(game))


@pytest.mark.parametrize("decks", TABLES)
def test_untrained_it_plays_as_greedy_does(decks):
    game, instinct = teahouse.new_game("shadowfist", decks, 1), Instinct(Tastes({"words": {}, "topics": {}}))
    while game.decision:
        option = instinct.choose(game.decision, state_of(game))
        assert option is by_rule_of_thumb(game)
        game.choose(option)


def test_it_sees_no_hidden_card_and_has_a_weight_for_every_figure():
    topics, met = shipped("instinct")["topics"], set()
    for decks in TABLES:
        game = teahouse.new_game("shadowfist", decks, 2)
        for count, (decision, _) in enumerate(moves(game, 2, ["greedy"])):
            if weighing := Instinct(learnt()).weigh(decision, state_of(game)):
                twin = state_of(game.imagine(decision.player, count))
                assert Instinct(learnt()).weigh(decision, twin).scores == weighing.scores
                met |= {
                    (move.topic, len(weighing.shared), len(move.figures)) for move in weighing.menu.moves if move.topic
                }
    assert {topic for topic, _, _ in met} == topics.keys()
    assert len(met) == len(topics)  # a figure's place gives it its meaning
    for topic, shared, own in met:
        assert shared <= len(topics[topic]["shared"][0])
        assert own <= len(topics[topic]["own"][0])


@pytest.mark.slow
def test_it_beats_greedy():
    wins = 0
    for number in range(40):
        deal, seat = divmod(number, 2)
        game, instinct = teahouse.new_game("shadowfist", ["jammers", "ascended"], deal), Instinct(learnt())
        while decision := game.decision:
            game.choose(
                instinct.choose(decision, state_of(game)) if decision.player == seat else by_rule_of_thumb(game)
            )
        wins += game.result.winners == [seat]
    assert wins >= 27  # by luck alone, less than one time in fifty


@pytest.mark.parametrize("rivals", ["B", "BCD"])
def test_it_takes_the_site_that_wins_whatever_it_has_learnt(rivals):
    weights = shipped("instinct")
    fate = weights["topics"]["fate"]
    fate["own"] = [[0, 0, 99, *row[3:]] for row in fate["own"]]  # the third figure is for burning for Power
    fate["last"] = [1] * len(fate["last"])
    position = {"A": {"burned": "5" if rivals == "B" else "4", "characters": ["The Reconstructed"]}}
    position |= {seat: {"sites": ["Fox Pass (turned)" if seat == "B" else "Stone Garden"]} for seat in rivals}
    game, instinct = staged(position, "A attacks Fox Pass with The Reconstructed"), Instinct(Tastes(weights))
    while game.decision and state_of(game).attack:
        game.choose(instinct.choose(game.decision, state_of(game)))
    assert game.result.winners == [0]

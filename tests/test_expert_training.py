"""benchmarks/train_expert.py, and that the bot reads its weights as they were fitted."""

import gzip
import importlib.util
import json
import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from distributed import LocalCluster
from playing import moves, play

import teahouse
from teahouse.games.shadowfist.expert.instinct.choosing import Instinct
from teahouse.games.shadowfist.expert.instinct.tastes import TRUST, Tastes, learnt
from teahouse.games.shadowfist.expert.network import Network, trained
from teahouse.games.shadowfist.expert.standings import standings
from teahouse.games.shadowfist.expert.weights import shipped
from teahouse.kernel.internals import state_of

BENCHMARKS = Path(__file__).parent.parent / "benchmarks"
pytestmark = [
    pytest.mark.skipif(not importlib.util.find_spec("optax"), reason="Training needs JAX and Optax."),
    pytest.mark.slow,
    pytest.mark.xdist_group("training"),
]


@pytest.fixture(scope="module")
def in_training():
    """Calls a function in another process: JAX's threads could hang the workers that other tests fork."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        process.submit(exec, f"import sys; sys.path.append({str(BENCHMARKS)!r})").result()
        yield lambda function, *arguments: process.submit(function, *arguments).result()


def position(decks):
    return play(teahouse.new_game("shadowfist", decks, 5), 5, 150, ["greedy"])


def chances_in_training(decks):
    import fitting
    import judge_fitting
    import judge_games

    turns = judge_games.as_arrays([standings(state_of(position(decks)))], 0, judge_games.card_numbers())
    weights = judge_fitting.first_weights(turns, shipped("judge"))
    return judge_fitting.chances(weights, fitting.vocabulary()[1], turns)[0].tolist()


@pytest.mark.parametrize("decks", [["dragons", "lotus"], ["dragons", "lotus", "hand"]])
def test_the_judge_and_its_training_read_the_weights_alike(in_training, decks):
    assert trained().chances(state_of(position(decks))) == pytest.approx(in_training(chances_in_training, decks), 0.01)


def leads_in_play_and_in_training():
    import fitting
    import instinct_fitting
    import instinct_trials

    game, instinct, trials = teahouse.new_game("shadowfist", ["dragons", "lotus", "hand"], 5), Instinct(learnt()), []
    while game.decision:
        if weighing := instinct.weigh(game.decision, state_of(game)):
            for other in range(len(weighing.scores)):
                trials.append((weighing, other, 1.0, [1 + len(trials)]))  # its lead says which it is
        game.choose(instinct.choose(game.decision, state_of(game)))
    weights = instinct_fitting.first_weights(shipped("instinct"))
    arrays = instinct_trials.as_arrays(trials, instinct_trials.card_numbers())
    in_play = [weighing.scores[other] - weighing.scores[weighing.best] for weighing, other, _, _ in trials]
    groups = instinct_fitting.in_groups([arrays], np.random.default_rng(0))
    places, expected = (
        np.ravel(groups["lead"]),
        instinct_fitting.expected_leads(weights, fitting.vocabulary()[1], groups),
    )
    return in_play, np.ravel(expected)[np.argsort(places)][-len(trials) :].tolist()


def test_the_instinct_and_its_training_read_the_weights_alike(in_training):
    in_play, fitted = in_training(leads_in_play_and_in_training)
    assert len(set(in_play)) > 200
    assert in_play == pytest.approx(fitted, abs=5e-4)


def after_a_few_more_trials():
    import instinct_fitting
    import instinct_trials

    batch = instinct_trials.try_batch(1, 0, 1, {name: shipped(name) for name in ("instinct", "judge")})
    return instinct_fitting.fit([batch] * 20, [], shipped("instinct"))


def test_a_few_more_trials_do_not_make_the_instinct_forget_what_it_has_learnt(in_training):
    game, after, changes = position(["dragons", "lotus"]), Tastes(in_training(after_a_few_more_trials)), []
    for decision, _ in moves(game, 5, ["greedy"]):
        if weighing := Instinct(learnt()).weigh(decision, state_of(game)):
            changes += list(np.subtract(after.scores(weighing.menu, weighing.shared), weighing.scores))
    assert 0 < np.abs(changes).mean() < TRUST / 4


def test_training_goes_on_from_the_rounds_that_it_has_kept_and_on_a_cluster(tmp_path):
    def train(folder, rounds, *more):
        options = ["--rounds", str(rounds), "--batches", "1", "--batch", "2", "--afresh", "--jobs", "1"]
        command = [sys.executable, BENCHMARKS / "train_expert.py", folder, *options, *more, "--weights", "."]
        return subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout

    def weights():
        return [
            json.loads(gzip.decompress((tmp_path / f"{one}.json.gz").read_bytes())) for one in ("judge", "instinct")
        ]

    assert "Round 1 of 1" in train("games", 1)
    with LocalCluster(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        first, going_on = weights(), train("games", 2, "--cluster", cluster.scheduler_address)
    assert "Round 1" not in going_on
    assert "Round 2 of 2" in going_on
    judge, instinct = weights()
    assert judge != first[0]
    assert instinct != first[1]
    game = teahouse.new_game("shadowfist", ["hand", "fire"], 1)
    assert sum(Network(judge).chances(state_of(game))) == pytest.approx(1)
    assert Instinct(Tastes(instinct)).choose(game.decision, state_of(game)) in game.decision.options

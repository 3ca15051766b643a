"""Trains the `expert` bot by self-play, and writes its weights into the source. It needs JAX and Optax.

In each round the instinct plays games, and the judge is fitted to who won them. Other moves are tried in forks of more
games, and the instinct is fitted to how the judge rates them. All is kept in FOLDER: run the command again to go on
after a stop, or with more `--rounds`.
"""

import argparse
import gzip
import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import lru_cache
from pathlib import Path

import expert_decks
import instinct_trials
import judge_games
import numpy as np

from teahouse.arena.cluster import on_cluster
from teahouse.arena.workers import on_this_machine, usable_cores
from teahouse.games.shadowfist.expert.descriptions import description
from teahouse.games.shadowfist.expert.weights import shipped
from teahouse.kernel.errors import TeahouseError

SOURCE = Path(__file__).resolve().parent.parent / "src/teahouse/games/shadowfist/expert"
UNTRAINED = {"judge": None, "instinct": {"words": {}, "topics": {}}}  # such an instinct plays as `greedy` does
WORK = {"trials": instinct_trials.try_batch, "games": judge_games.play_batch}
PATIENT_ROUNDS = 3  # wait for the last round's weights, which gain most then. Later ones are played during the fitting.
FORGOTTEN = 1 / 3  # the share of the rounds that were played and judged too badly to learn from
BATCHES_TO_ONE_HELD_OUT = 29


def weights_of(folder, number):
    return folder / f"round-{number}.json.gz"


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def write(path, data):
    part = path.with_name("unfinished.gz")
    part.write_bytes(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0))
    part.replace(path)


def work(task):
    kind, *details = task
    return WORK[kind](*details)


def play_round(arguments, number, weights):
    """The batches of it that the folder lacks."""
    paths = {
        (kind, batch): arguments.folder / f"{kind}-{number}-{batch}.npz"
        for kind in (WORK if weights["judge"] else ["games"])
        for batch in range(arguments.batches)
    }
    lacking = [key for key, path in paths.items() if not path.exists()]
    tasks = [(kind, number, batch, arguments.batch, weights) for kind, batch in lacking]
    if arguments.cluster and tasks:
        import cloudpickle

        for module in (expert_decks, instinct_trials, judge_games):  # a cluster's workers don't have them
            cloudpickle.register_pickle_by_value(module)
        played = on_cluster(work, tasks, arguments.cluster)
    else:
        played = on_this_machine(work, tasks, min(arguments.jobs, len(tasks)))
    for arrays, key in zip(played, lacking, strict=True):
        np.savez(part := arguments.folder / "unfinished.npz", **arrays)
        part.replace(paths[key])


@lru_cache(maxsize=4096)
def load(path):
    return dict(np.load(path))


def batches(folder, kind, number):
    """Those to learn from after a round, and those that are held out."""
    learning, held_out = [], []
    for recent in range(int(number * FORGOTTEN) + 1, number + 1):
        for batch, path in sorted((int(one.stem.split("-")[2]), one) for one in folder.glob(f"{kind}-{recent}-*.npz")):
            if arrays := load(path):
                (learning if (batch + 1) % BATCHES_TO_ONE_HELD_OUT else held_out).append(arrays)
    return learning, held_out


def fit_round(folder, number):
    """In a process of its own, since one that has started JAX can't safely fork workers."""
    import instinct_fitting
    import judge_fitting

    first, weights = read(weights_of(folder, 0))["instinct"], read(weights_of(folder, number - 1))
    games, trials = batches(folder, "games", number), batches(folder, "trials", number)
    if games[0]:
        weights["judge"] = judge_fitting.fit(*games, weights["judge"])
    if trials[0]:
        # Not from the last round's, which was fitted to most of these same trials.
        start = first if first["topics"] else first | {"words": weights["judge"]["words"]}
        weights["instinct"] = instinct_fitting.fit(*trials, start)
    write(weights_of(folder, number), weights)


def train(arguments):
    folder, fits = arguments.folder, {}
    folder.mkdir(parents=True, exist_ok=True)
    if not weights_of(folder, 0).exists():
        write(weights_of(folder, 0), UNTRAINED if arguments.afresh else {name: shipped(name) for name in UNTRAINED})
    for face in expert_decks.every_face():
        description(face)  # once, for all the workers that are forked
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fitter:
        for number in range(1, arguments.rounds + 1):
            if not weights_of(folder, number).exists():
                players = number - (1 if number <= PATIENT_ROUNDS else 2)
                if players in fits:
                    fits[players].result()
                print(f"Round {number} of {arguments.rounds}.", flush=True)
                play_round(arguments, number, read(weights_of(folder, players)))
                fits[number] = fitter.submit(fit_round, folder, number)
        for fit in fits.values():
            fit.result()
    for name, weights in read(weights_of(folder, arguments.rounds)).items():
        write(arguments.weights / f"{name}.json.gz", weights)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="empty it if the cards or figures change")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--batches", type=int, default=40, help="of games in a round, and as many of trials")
    parser.add_argument("--batch", type=int, default=300, help="duels in each, or as many other games as take as long")
    parser.add_argument("--afresh", action="store_true", help="start from nothing, and not from the shipped weights")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--cluster", metavar="ADDRESS", help="of a Dask scheduler")
    parser.add_argument("--weights", type=Path, default=SOURCE, metavar="FOLDER", help="where to write them")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.batches, arguments.batch) < 1:
        parser.error("--rounds, --batches and --batch are at least 1.")
    if not arguments.weights.is_dir():
        parser.error(f"There is no folder {arguments.weights} for the weights.")
    try:
        train(arguments)
    except (TeahouseError, KeyboardInterrupt) as error:
        sys.exit(f"{error}\nThe games so far are kept. Run the same command to go on.".lstrip())


if __name__ == "__main__":
    main()

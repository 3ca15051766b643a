"""Fits the networks that `games/shadowfist/expert/instinct/tastes.py` describes to the trials.

A trial's lead is taken to be its stakes times the difference between the two moves' scores, and much luck.
"""

import fitting
import jax
import jax.numpy as jnp
import numpy as np
from instinct_trials import MOST_OWN, MOST_SHARED, TOPICS
from jax.nn import relu
from judge_games import joined

from teahouse.games.shadowfist.expert.instinct.tastes import TRUST

UNITS = 48
PARTS = {"shared": MOST_SHARED, "own": MOST_OWN, "usual": 1, "card": fitting.CARD_UNITS, "other": fitting.CARD_UNITS}
SILENT = 0.01  # of a unit's weights, against those of the topic's strongest
SCALE = 0.05  # of a network's output
GROUP, GROUPS = 32, 64  # the trials in a group, and the groups in a step
RATE, EPOCHS = 0.005, 8
GENTLE_RATE, GENTLE_EPOCHS = 0.0005, 2  # for an instinct that has learnt from trials which are no longer at hand
DECAY, DECAY_OF_WORDS = 0.08, 0.3  # against the errors of all the trials, so it matters less as they grow


def first_weights(start):
    chance = np.random.default_rng(0)
    words = fitting.word_weights(chance, start["words"])
    weights = {
        part: fitting.at_random(chance, len(TOPICS), UNITS, width, spread=sum(PARTS.values()) ** -0.5)
        for part, width in PARTS.items()
    }
    weights["last"] = fitting.at_random(chance, len(TOPICS), UNITS, spread=0.05)
    for topic, known in start["topics"].items():
        place, units = TOPICS.index(topic), len(known["last"])
        for part in PARTS:
            weights[part][place, :units] = known[part]
        weights["last"][place] = np.pad(known["last"], (0, UNITS - units)) / SCALE
    return weights | {"words": words}


def in_groups(batches, chance):
    """A group's trials compare the same two topics. An empty trial, which has nothing to teach, fills each up."""
    empty = {name: np.zeros_like(array[:1]) + (name == "stakes") for name, array in batches[0].items()}
    trials = joined([*batches, empty])
    order = chance.permutation(len(trials["lead"]) - 1)
    pairs = trials["topics"][order].astype(int) @ [len(TOPICS) + 1, 1]
    kinds = [order[pairs == pair] for pair in np.unique(pairs)]
    rows = np.concatenate([np.pad(kind, (0, -len(kind) % GROUP), constant_values=len(order)) for kind in kinds])
    return jax.device_put({name: array[rows.reshape(-1, GROUP)] for name, array in trials.items()})


@jax.jit
def expected_leads(weights, has_word, groups):
    """In an even game."""
    units, cards, topics = relu(has_word @ weights["words"]), groups["cards"].astype(jnp.int32), groups["topics"][:, 0]
    inputs = {"own": groups["own"], "usual": groups["usual"][..., None], "shared": groups["shared"][:, :, None]}
    inputs |= {"card": units[cards[..., 0]], "other": units[cards[..., 1]]}
    # By group, trial, move, input and unit.
    sums = [jnp.einsum("gtmi,gmui->gtmu", inputs[part].astype(jnp.float32), weights[part][topics]) for part in PARTS]
    last = weights["last"][topics] * (topics >= 0)[..., None]
    scores = SCALE * (relu(sum(sums)) * last[:, None]).sum(-1) + TRUST * groups["usual"]
    return scores[..., 0] - scores[..., 1]


def loss(weights, has_word, groups):
    errors = groups["stakes"] * expected_leads(weights, has_word, groups) - groups["lead"]
    return (errors**2 / groups["stakes"]).sum() / 2


def report(weights, held_out):
    groups, count = in_groups(held_out, np.random.default_rng(0)), sum(len(batch["lead"]) for batch in held_out)
    expected, leads = fitting.for_every_row(expected_leads, weights, groups, GROUPS), groups["lead"]
    explained = 1 - ((leads - groups["stakes"] * expected) ** 2).sum() / (leads**2).sum()
    print(f"Instinct, {count:,} held-out trials: {explained:.2%} of the leads explained,", end=" ")
    print(f"{(leads * (expected > 0)).sum() / count:+.3%} gained.", flush=True)


def network_of(weights, place):
    """A topic's, without the units that the decay has all but silenced, since each costs time in play."""
    parts, last = {part: weights[part][place] for part in PARTS}, SCALE * weights["last"][place]
    voices = np.abs(last) * np.linalg.norm(np.hstack(list(parts.values())), axis=1)
    heard = int((voices >= SILENT * voices.max()).sum())
    kept = np.argsort(-voices)[: heard + -heard % 8]  # as `Layer` wants them
    return {part: fitting.listed(rows[kept]) for part, rows in parts.items()} | {"last": fitting.listed(last[kept], 5)}


def as_data(weights):
    topics = {topic: network_of(weights, place) for place, topic in enumerate(TOPICS)}
    return {"words": fitting.words_listed(weights["words"]), "topics": topics}


def fit(batches, held_out, start):
    """Returns the weights, as data for JSON. `start` is an instinct, which may have words and no topics."""
    chance, weights = np.random.default_rng(0), first_weights(start)
    groups = in_groups(batches, chance)
    count = len(groups["lead"])
    rate, epochs, share = (GENTLE_RATE, GENTLE_EPOCHS, 0) if start["topics"] else (RATE, EPOCHS, GROUPS / count)
    decay = dict.fromkeys(weights, DECAY * share) | {"words": DECAY_OF_WORDS * share}
    steps = fitting.in_steps(np.concatenate([chance.permutation(count) for _ in range(epochs)]), GROUPS)
    descent = fitting.Descent(loss, weights, decay, rate, len(steps))
    for rows in steps:
        descent.step(fitting.taken(groups, rows))
    if held_out:
        report(descent.weights, held_out)
    return as_data(jax.device_get(descent.weights))

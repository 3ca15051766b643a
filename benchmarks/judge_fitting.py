"""Fits the networks that `games/shadowfist/expert/network.py` describes, by TD(λ)."""

import fitting
import jax
import jax.numpy as jnp
import numpy as np
from jax.nn import relu
from judge_games import IN_PLAY, joined

ZONES = {"in play": slice(0, IN_PLAY), "in hand": slice(IN_PLAY, None)}
ZONE_UNITS, FIRST, SECOND, THIRD = 24, 64, 48, 16
LAMBDA = 0.6  # how far a turn's target goes by the result, and not by the next turn's estimate
BATCH = 2048
RATE, EPOCHS = 0.003, 4
RATE_TO_GO_ON, EPOCHS_TO_GO_ON = 0.0015, 1
DECAY, DECAY_OF_WORDS = 1e-5, 4e-5


def first_weights(games, start):
    chance, figures, states = np.random.default_rng(0), games["figures"].shape[-1], games["states"].shape[-1]
    weights = {"words": fitting.word_weights(chance, start["words"] if start else {})}
    if start:
        return {name: np.array(part, np.float32) for name, part in (start | weights).items()}
    for zone in ZONES:
        weights[f"card {zone}"] = fitting.at_random(chance, ZONE_UNITS, fitting.CARD_UNITS, spread=0.05)
        weights[f"figures {zone}"] = fitting.at_random(chance, ZONE_UNITS, states, spread=0.05)
    return weights | {
        "first": fitting.at_random(chance, FIRST, figures + len(ZONES) * ZONE_UNITS),
        "second": fitting.at_random(chance, SECOND, 2 * FIRST),
        "third": fitting.at_random(chance, THIRD, SECOND),
        "last": fitting.at_random(chance, THIRD),
    }


def scores(weights, has_word, turns):
    """Of each seat in each turn."""
    units, inputs = relu(has_word @ weights["words"]), [turns["figures"].astype(jnp.float32)]
    for zone, places in ZONES.items():
        cards, states = turns["cards"][:, :, places].astype(jnp.int32), turns["states"][:, :, places] / 4
        # An empty place may read any card. If all read the same one, a GPU would add up their slopes one at a time.
        read = jnp.where(cards > 0, cards, jnp.arange(cards.size).reshape(cards.shape) % len(units))
        sums = (units @ weights[f"card {zone}"].T)[read] + states @ weights[f"figures {zone}"].T
        inputs.append((relu(sums) * (cards > 0)[..., None]).sum(2))
    own = relu(jnp.concatenate(inputs, -1) @ weights["first"].T)
    rivals = (own.sum(1, keepdims=True) - own) / (own.shape[1] - 1)
    second = relu(jnp.concatenate([own, rivals], -1) @ weights["second"].T)
    return relu(second @ weights["third"].T) @ weights["last"]


@jax.jit
def chances(weights, has_word, turns):
    return jax.nn.softmax(scores(weights, has_word, turns))


def loss(weights, has_word, turns):
    return -(turns["targets"] * jax.nn.log_softmax(scores(weights, has_word, turns))).sum(1).mean()


def targets_of(games, estimates):
    """A game's turns are in order, so the row after a turn is the next one."""
    turns_left = np.asarray(games["turns_left"])
    targets = np.eye(games["figures"].shape[1], dtype=np.float32)[np.asarray(games["winner"])]
    for left in range(1, 0 if estimates is None else turns_left.max() + 1):
        rows = np.flatnonzero(turns_left == left)
        targets[rows] = LAMBDA * targets[rows + 1] + (1 - LAMBDA) * estimates[rows + 1]
    return targets


def by_seats(batches):
    groups = {}
    for batch in batches:
        groups.setdefault(batch["figures"].shape[1], []).append(batch)
    return [jax.device_put(joined(groups[seats])) for seats in sorted(groups)]


def report(weights, held_out):
    for games in by_seats(held_out):
        odds, winners = fitting.for_every_row(chances, weights, games, 8 * BATCH), np.asarray(games["winner"])
        lost, named = -np.log(odds[np.arange(len(odds)), winners]).mean(), (odds.argmax(1) == winners).mean()
        print(f"Judge, {len(odds):,} held-out turns of {odds.shape[1]} seats:", end=" ")
        print(f"loss {lost:.4f}, winner named in {named:.1%}.", flush=True)


def as_data(weights):
    listed = {name: fitting.listed(part) for name, part in weights.items() if name != "words"}
    return listed | {"words": fitting.words_listed(weights["words"])}


def fit(batches, held_out, start):
    """Returns the weights, as data for JSON. `start` has those to go on from, if any."""
    groups, chance = by_seats(batches), np.random.default_rng(len(batches))
    weights = first_weights(groups[0], start)
    rate, epochs = (RATE_TO_GO_ON, EPOCHS_TO_GO_ON) if start else (RATE, EPOCHS)
    decay = dict.fromkeys(weights, DECAY) | {"words": DECAY_OF_WORDS}
    steps_an_epoch = sum(-(-len(games["winner"]) // BATCH) for games in groups)
    descent = fitting.Descent(loss, weights, decay, rate, epochs * steps_an_epoch)
    for epoch in range(epochs):
        steps = []
        for games in groups:
            estimates = fitting.for_every_row(chances, descent.weights, games, 8 * BATCH) if epoch or start else None
            turns = games | {"targets": jax.device_put(targets_of(games, estimates))}
            steps += [(turns, rows) for rows in fitting.in_steps(chance.permutation(len(games["winner"])), BATCH)]
        for at in chance.permutation(len(steps)):
            descent.step(fitting.taken(*steps[at]))
    report(descent.weights, held_out)
    return as_data(descent.weights)

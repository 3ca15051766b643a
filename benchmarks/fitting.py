"""What the fitting of `expert`'s judge and of its instinct share. JAX does it on a GPU if it has one."""

from collections import Counter
from functools import cache

import jax
import numpy as np
import optax
from expert_decks import every_face

from teahouse.games.shadowfist.expert.descriptions import description

CARD_UNITS = 32
FEWEST_CARDS = 8  # that have a word, for it to be learnt
WARMING_STEPS = 50  # Adam's first steps are blind, and would undo some of what has been learnt
ADAM = optax.scale_by_adam(b2=0.99, eps=1e-9)


@cache
def vocabulary():
    """The words, and for each card's number which of them it has. Card 0 is none."""
    descriptions = [description(face) for face in every_face()]
    counts = Counter(word for words in descriptions for word in words)
    places = {word: place for place, word in enumerate(sorted(one for one in counts if counts[one] >= FEWEST_CARDS))}
    has_word = np.zeros((len(descriptions) + 1, len(places)), np.float32)
    for number, words in enumerate(descriptions, 1):
        has_word[number, [places[word] for word in words if word in places]] = 1
    return list(places), jax.device_put(has_word)


def at_random(chance, *shape, spread=None):
    return chance.normal(0, spread or shape[-1] ** -0.5, shape).astype(np.float32)


def word_weights(chance, known):
    """A row for each word: the `known` one, if there is one."""
    words, _ = vocabulary()
    fresh = at_random(chance, len(words), CARD_UNITS, spread=0.001 if known else 0.02)
    return np.array([known.get(word, row) for word, row in zip(words, fresh, strict=True)], np.float32)


def listed(weights, places=3):
    return (np.asarray(weights, float).round(places) + 0.0).tolist()


def words_listed(weights):
    """Without those that have come to count for nothing."""
    return {word: row for word, row in zip(vocabulary()[0], listed(weights), strict=True) if any(row)}


def in_steps(rows, size):
    """Of one size, since JAX compiles for each. The last is filled up from the first."""
    return np.resize(rows.astype(np.int32), (-(-len(rows) // size), size))


@jax.jit
def taken(arrays, rows):
    return jax.tree.map(lambda array: array[rows], arrays)


def for_every_row(function, weights, arrays, size):
    count, has_word = len(jax.tree.leaves(arrays)[0]), vocabulary()[1]
    parts = [function(weights, has_word, taken(arrays, rows)) for rows in in_steps(np.arange(count), size)]
    return np.concatenate(jax.device_get(parts))[:count]


@jax.jit(static_argnums=0)
def _step(loss, weights, memory, has_word, rows, decay, rate):
    slopes = jax.grad(loss)(weights, has_word, rows)
    slopes = {name: slope + decay[name] * weights[name] for name, slope in slopes.items()}
    changes, memory = ADAM.update(slopes, memory)
    return jax.tree.map(lambda part, change: part - rate * change, weights, changes), memory


class Descent:
    """By Adam, at a rate that falls to nothing over so many steps. Each part of the weights has its own `decay`."""

    def __init__(self, loss, weights, decay, rate, steps):
        self.weights, self._memory = jax.device_put(weights), ADAM.init(weights)
        self._loss, self._decay = loss, jax.device_put({name: np.float32(decay[name]) for name in weights})
        warming = min(WARMING_STEPS, steps)
        self._rates = (rate * min(1, (step + 1) / warming) * (1 - step / steps) for step in range(steps))

    def step(self, rows):
        self.weights, self._memory = _step(
            self._loss, self.weights, self._memory, vocabulary()[1], rows, self._decay, next(self._rates)
        )

"""The decks that `expert` trains on: the bundled ones, with many cards swapped for others of the whole pool."""

from teahouse.decks.reading import read_bundled_decks
from teahouse.games.shadowfist import catalogue
from teahouse.games.shadowfist.printed import times_printed
from teahouse.games.shadowfist.rules.model.faces import CHARACTER, EDGE, EVENT, FENG_SHUI_SITE, OTHER_SITE, STATE, TOKEN
from teahouse.kernel.registry import rules_of
from teahouse.kernel.setup import Deck, DeckEntry

APART = 0.3  # the share of its titles that a twin has of its own
MOST_EXTRAS = 14  # titles that are added, since players' decks are larger than the bundled ones, with fewer Characters
EXTRA_TYPES = [FENG_SHUI_SITE, FENG_SHUI_SITE, CHARACTER, CHARACTER, OTHER_SITE, STATE, EDGE, EVENT, EVENT, EVENT]
TASTES = [0, 1, 2, 2]  # the power to which a card's appeal is raised, at each table
A_BARGAIN = 3  # more Fighting than cost


def every_face():
    """A worker asks for them itself, since they can't be sent."""
    from teahouse.games.shadowfist.cards import EVERY_VERSION
    from teahouse.games.shadowfist.cards.tokens import TOKENS

    return [*EVERY_VERSION, *TOKENS]


def card_numbers():
    return {face: place for place, face in enumerate(every_face(), 1)}


def job(face):
    return face.type, bool(face.requires), () if face.requires else tuple(sorted(set(face.provides)))


def appeal(face):
    """Players favour what was reprinted, and Characters that are big for their cost."""
    is_a_bargain = face.type == CHARACTER and face.strength - face.cost >= A_BARGAIN
    return max(1, times_printed(face.title)) + is_a_bargain


class Pattern:
    """A bundled deck, and the cards that its resources can pay for."""

    def __init__(self, deck, copies):
        faces = [catalogue.face_of(entry) for entry in deck.entries]
        provided = {name for face in faces if not face.requires for name in face.provides}
        provided |= {name for face in faces for name in face.requires}
        self.deck, self.by_job, self.by_type = deck, {}, {}
        for face, times in copies.items():
            if not face.restrictions & TOKEN and set(face.requires) <= provided:
                self.by_job.setdefault(job(face), []).extend([face] * times)
                if not face.is_foundation:
                    self.by_type.setdefault(face.type, []).extend([face] * times)

    def varied(self, deck, share, chooser):
        """With about that share of the titles swapped for others that do the same job."""
        entries = list(deck.entries)
        for place, entry in enumerate(deck.entries):
            old = catalogue.face_of(entry)
            face = chooser.choice(self.by_job.get(job(old), [old]))
            if chooser.random() < share and face.title not in [one.title for one in entries]:
                entries[place] = DeckEntry(face.title, entry.count, face.version)
        return Deck(deck.name, tuple(entries))

    def drawn(self, chooser):
        entries = list(self.varied(self.deck, chooser.random() ** 0.7, chooser).entries)
        for kind in chooser.choices(EXTRA_TYPES, k=chooser.randint(0, MOST_EXTRAS)):
            face = chooser.choice(self.by_type[kind])
            if face.title not in [one.title for one in entries]:
                entries.append(DeckEntry(face.title, chooser.randint(1, 3), face.version))
        return Deck(self.deck.name, tuple(entries))

    def twins(self, seats, chooser):
        deck = self.drawn(chooser)
        return tuple(self.varied(deck, APART, chooser) for _ in range(seats))


def patterns():
    """A list of them for each taste. Not cached, since a cached function can't be sent to a cluster."""
    appeals, decks = {face: appeal(face) for face in every_face()}, read_bundled_decks(rules_of("shadowfist"))
    by_taste = [{face: times**taste for face, times in appeals.items()} for taste in TASTES]
    return [[Pattern(deck, copies) for deck in decks] for copies in by_taste]

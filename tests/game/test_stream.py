from collections import Counter
from itertools import pairwise

import pytest

from lcr import Rules
from lcr.game.stream import Stream, check_seed, draw, fingerprint


def chi_square(counts, chances):
    total = sum(counts.values())
    return sum((counts[key] - total * p) ** 2 / (total * p) for key, p in chances.items())


def test_known_values():
    """Saved games replay only while these hold."""
    assert [draw(0, n, 6) for n in range(12)] == [2, 4, 3, 5, 3, 5, 1, 1, 4, 2, 3, 2]
    assert [draw(2**128 - 1, n, 52) for n in (0, 1, 10**6)] == [16, 27, 17]
    assert Stream(42).throw(Rules(), 3) == ".R."
    assert fingerprint(1) == "37a0ee606b028616e86fc0a4f71e640a"


@pytest.mark.parametrize("along", ["draws", "seeds"])
def test_pairs_of_dice_are_fair(along):
    pips = [draw(1, n, 6) if along == "draws" else draw(n, 0, 6) for n in range(36_000)]
    chances = {(a, b): 1 / 36 for a in range(6) for b in range(6)}
    pairs = Counter(list(pairwise(pips))[::2])
    assert chi_square(pairs, chances) < 66.6  # p = 0.001 with 35 degrees of freedom


def test_there_is_no_modulo_bias():
    sides = 3 * 2**62  # Plain modulo would put half of all draws in the lowest third.
    assert sum(draw(1, n, sides) < 2**62 for n in range(3000)) == pytest.approx(1000, abs=100)


def test_cards_are_drawn_without_replacement():
    stream, cards = Stream(5), Rules(dice="cards")
    assert Counter(stream.throw(cards, 52)) == {"L": 4, "R": 4, "C": 4, ".": 40}
    draws = Counter(stream.throw(cards, 2) for _ in range(20_000))
    assert chi_square(draws, cards.throws(2)) < 37.7  # p = 0.001 with 15 degrees of freedom


def test_fresh_seeds_are_wide_and_stay_out_of_reprs():
    assert max(check_seed(None) for _ in range(20)) > 2**120
    assert "12345" not in repr(Stream(12345))

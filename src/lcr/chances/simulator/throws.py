"""Random numbers, and the tables that turn one into what a throw does."""

from collections import Counter
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import numpy as np

from lcr.chances.compiled import compiled
from lcr.chances.simulator.tally import Numbers
from lcr.game.dice import CENTRE, DOT, LEFT, RIGHT, WILD
from lcr.game.limits import MAX_DICE
from lcr.game.rules import Rules

TO_LEFT, TO_RIGHT, TO_POT, STEALS, NOT_DOTS = range(0, 10, 2)
"""An effect is a row of two-bit counts at these places, so a throw's is the sum of its dice's."""
COLUMNS = 64
STRIDE = np.uint64(0x9E3779B97F4A7C15)


def effect(rules: Rules, faces: str) -> int:
    """Only Steal can take the pot back, and it has no wild pot, so one pot stands for both."""
    places = {LEFT: TO_LEFT, RIGHT: TO_RIGHT, CENTRE: TO_POT}
    if rules.wild in ("pot", "steal"):
        places[WILD] = TO_POT if rules.wild == "pot" else STEALS
    moves = sum(1 << places[face] for face in faces if face in places)
    return moves + (len(faces) - faces.count(DOT) << NOT_DOTS)


@lru_cache(maxsize=64)
def alias_table(rules: Rules) -> Numbers:
    """Walker's alias method: by dice and column, a 32-bit threshold and the effects either side."""
    table = np.zeros((MAX_DICE + 1, COLUMNS), np.int64)
    for dice in range(1, MAX_DICE + 1):
        shares: Counter[int] = Counter()
        for faces, chance in rules.throws(dice).items():
            shares[effect(rules, faces)] += round(chance * COLUMNS * 2**32)
        for column in range(COLUMNS):
            rare = min(shares, key=shares.__getitem__)
            # Columns outnumber effects, and the spare ones go whole to the commonest.
            below = min(shares.pop(rare), 2**32) if len(shares) >= COLUMNS - column else 0
            common = max(shares, key=shares.__getitem__, default=rare)
            shares[common] -= 2**32 - below
            table[dice, column] = below << 24 | rare << 12 | common
    return table


def key_of(seed: int) -> Numbers:
    return np.frombuffer(blake2b(seed.to_bytes(16), digest_size=16).digest(), "<u8")


@compiled
def scramble(state: Any) -> Any:
    """The output of SplitMix64, whose state goes up by `STRIDE` for each number."""
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return state ^ state >> np.uint64(31)


@compiled
def stream(key: Numbers, game: int) -> Any:
    """Where a game's random numbers begin, whoever plays it and whenever."""
    return scramble(scramble(key[0] + np.uint64(game) * STRIDE) ^ key[1])


@compiled(_nrt=False)
def throw(table: Numbers, held: int, state: Any) -> Any:
    bits = np.int64(scramble(state))
    entry = table[np.uint64(min(held, MAX_DICE)), bits & COLUMNS - 1]
    return entry >> 12 * (bits >> 32 & 0xFFFFFFFF < entry >> 24) & 0xFFF

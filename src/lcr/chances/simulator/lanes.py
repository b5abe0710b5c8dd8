"""The common case, many games at once: each has a lane, and all step the same seat together.

Numba widens every sum to 64 bits. The casts undo that, so that a vector holds more lanes.
"""

from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy import int16, uint32

from lcr.chances.compiled import compiled
from lcr.chances.simulator.tally import ROLLS, TURNS, WINNER, Numbers
from lcr.chances.simulator.throws import STRIDE, TO_LEFT, TO_POT, TO_RIGHT, effect, scramble, stream
from lcr.game.dice import CARDS
from lcr.game.rules import Rules
from lcr.game.state import Game

LANES = 256
FRACTION = 29
"""Bits of a random number kept below the point, leaving three above it for a pip."""


def fits(game: Game) -> bool:
    rules = game.rules
    plain = not (rules.simultaneous or rules.dot_to_win or game.absent)
    return plain and rules.dice != CARDS and rules.wild != "steal"


def mean_rolls_bound(game: Game) -> int:
    """Each roll has at least one chance in six of putting a chip in a pot for good."""
    return 6 * sum(game.chips)


def prepare(game: Game, allowed: int) -> partial[int]:
    seats = list(game.ring(game.last))
    chips = np.array([game.held(seat) for seat in seats], int16)
    return partial(_play, np.array(seats), chips, packed_dice(game.rules), allowed)


@lru_cache(maxsize=64)
def packed_dice(rules: Rules) -> Numbers:
    """Each die as one number: five bits a pip, holding the chips that it moves."""
    dice = [[effect(rules, face) & 31 for face in die] for die in rules.faces]
    return np.array([sum(moves << 5 * pip for pip, moves in enumerate(d)) for d in dice], uint32)


@compiled
def _play(
    seats: Numbers,
    start: Numbers,
    dice: Numbers,
    allowed: int,
    key: Numbers,
    first: int,
    results: Numbers,
    budget: int,
) -> int:
    size, games = len(seats), len(results)
    states, state = np.empty(4 * LANES, uint32), stream(key, first)
    for word in range(4 * LANES):
        state += STRIDE
        states[word] = scramble(state)
    chips, faces = np.empty((size, LANES), int16), np.empty(LANES, int16)
    holders, ended = np.empty(LANES, int16), np.empty(LANES, uint32)
    rolls, last_roll = np.empty(LANES, np.int32), np.empty(LANES, np.int32)
    begun = np.empty(LANES, np.int32)
    start_holders = started = done = turn = 0
    for seat in range(size):
        start_holders += start[seat] > 0
    for lane in range(LANES):
        ended[lane] = lane
    free = LANES
    while done < games:
        for at in range(free):
            lane = ended[at]
            # A lane with no holders is idle: it neither rolls nor ends.
            holders[lane] = start_holders if started < games else 0
            rolls[lane], begun[lane], last_roll[lane] = 0, turn, turn
            started += 1
            for seat in range(size):
                chips[seat, lane] = start[seat]
        for seat in range(size):
            turn += 1
            left = chips[seat + 1 if seat + 1 < size else 0]
            _throw(states, dice, faces)
            _move(
                faces, chips[seat], left, chips[seat - 1], holders, rolls, last_roll, turn, allowed
            )
        free = 0
        for lane in range(LANES):
            ended[uint32(free)] = lane
            free += (holders[lane] == 1) | (rolls[lane] >= allowed)
        for at in range(free):
            lane, winner = ended[at], 0
            for seat in range(size):
                winner += seats[seat] * (chips[seat, lane] > 0)
            results[done, WINNER] = winner * (holders[lane] == 1)
            results[done, ROLLS], results[done, TURNS] = rolls[lane], last_roll[lane] - begun[lane]
            done += 1
    return games


@compiled
def read_die(die: Any, bits: Any) -> tuple[Any, Any]:
    """Multiply a fraction by six: the whole part is the pip, and the rest serves the next die."""
    bits = uint32((bits & (1 << FRACTION) - 1) * 6)
    return uint32(die >> uint32(5 * (bits >> FRACTION))) & 31, bits


@compiled(_nrt=False)
def _throw(states: Numbers, dice: Numbers, faces: Numbers) -> None:
    """Three dice for each lane, from one number of the lane's own xoshiro128++."""
    one, two, three = dice[0], dice[1], dice[2]
    for lane in range(LANES):
        a, b = states[lane], states[lane + LANES]
        c, d = states[lane + 2 * LANES], states[lane + 3 * LANES]
        bits = uint32(a + d)
        bits = uint32(uint32(bits << 7 | bits >> 25) + a)
        c, d = uint32(c ^ a), uint32(d ^ b)
        states[lane], states[lane + LANES] = a ^ d, b ^ c
        states[lane + 2 * LANES], states[lane + 3 * LANES] = c ^ b << 9, d << 11 | d >> 21
        first, bits = read_die(one, bits)
        second, bits = read_die(two, bits)
        third, bits = read_die(three, bits)
        faces[lane] = first | second << 5 | third << 10


@compiled(_nrt=False)
def _move(
    faces: Numbers,
    own: Numbers,
    left: Numbers,
    right: Numbers,
    holders: Numbers,
    rolls: Numbers,
    last_roll: Numbers,
    turn: int,
    allowed: int,
) -> None:
    for lane in range(LANES):
        held, holding, thrown = own[lane], holders[lane], faces[lane]
        rolling = (held > 0) & (holding > 1) & (rolls[lane] < np.int32(allowed))
        moves = (thrown & 31) + (thrown >> 5 & 31) * (held > 1) + (thrown >> 10 & 31) * (held > 2)
        moves = int16(moves * rolling)
        to_left, to_right = int16(moves >> TO_LEFT & 3), int16(moves >> TO_RIGHT & 3)
        held = int16(held - to_left - to_right - (moves >> TO_POT & 3))
        own[lane] = held
        holding += (left[lane] == 0) & (to_left > 0)
        left[lane] += to_left
        holding += (right[lane] == 0) & (to_right > 0)
        right[lane] += to_right
        holders[lane] = holding - (rolling & (held == 0))
        rolls[lane] += rolling
        last_roll[lane] = max(last_roll[lane], np.int32(turn * rolling))

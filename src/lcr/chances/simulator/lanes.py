"""The common case, many games at once: each has a lane, and all step the same seat together.

Numba's operators widen to 64 bits. NumPy's functions do not, so a vector holds more lanes.
"""

from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy import add, bitwise_and, left_shift, right_shift, subtract, uint16, uint32

from lcr.chances.compiled import compiled
from lcr.chances.simulator.tally import ROLLS, TURNS, WINNER, Numbers
from lcr.chances.simulator.throws import STRIDE, TO_LEFT, TO_POT, TO_RIGHT, effect, scramble, stream
from lcr.game import limits
from lcr.game.dice import CARDS
from lcr.game.rules import Rules
from lcr.game.state import Game

LANES = 256
FRACTION = 29
"""Bits of a random number kept below the point, leaving three above it for a pip."""
FACES, HOLDERS, ROLLED, LAST, WON = range(0, 5 * LANES, LANES)
"""Where each row of the sheet begins. One flat array spares the compiler checks for overlap."""


def fits(game: Game) -> bool:
    """Rolls are counted in 16 bits, which even 10,000 chips outlast under once in 10**20 games."""
    rules, near_limit = game.rules, game.rolls + 2**16 > limits.MAX_ROLLS
    plain = not (rules.simultaneous or rules.dot_to_win or game.absent or near_limit)
    return plain and rules.dice != CARDS and rules.wild != "steal"


def mean_rolls_bound(game: Game) -> int:
    """Each roll has at least one chance in six of putting a chip in a pot for good."""
    return 6 * sum(game.chips)


def prepare(game: Game) -> partial[int]:
    seats = list(game.ring(game.last))
    chips = np.array([game.held(seat) for seat in seats], uint16)
    return partial(_play, np.array(seats, uint16), chips, packed_dice(game.rules))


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
    key: Numbers,
    first: int,
    results: Numbers,
    budget: int,
) -> int:
    size, games = len(seats), len(results)
    states, state = _aligned(np.empty(5 * LANES, uint32)), stream(key, first)
    for word in range(4 * LANES):
        state += STRIDE
        states[word] = scramble(state)
    rows = _aligned(np.zeros((size + 6) * LANES, uint16))
    sheet, chips = rows[: 5 * LANES], rows[5 * LANES :]
    begun, ended = np.zeros(LANES, np.int64), np.empty(LANES, uint32)
    start_holders = done = turn = 0
    for seat in range(size):
        start_holders += start[seat] > 0
        for lane in range(LANES):
            chips[seat * LANES + lane] = start[seat]
    # A lane with no holders is idle: it neither rolls nor ends.
    for lane in range(min(games, LANES)):
        sheet[HOLDERS + lane] = start_holders
    while done < games:
        _round(states, dice, seats, start, chips, sheet)
        free = 0
        for lane in range(LANES):
            ended[uint32(free)] = lane
            free += sheet[HOLDERS + lane] == 1
        for at in range(free):
            lane = ended[at]
            results[done, WINNER], results[done, ROLLS] = sheet[WON + lane], sheet[ROLLED + lane]
            results[done, TURNS] = turn + sheet[LAST + lane] + 1 - begun[lane]
            sheet[HOLDERS + lane] = start_holders if done + LANES < games else 0
            sheet[ROLLED + lane], begun[lane] = 0, turn + size
            done += 1
        turn += size
    return games


@compiled
def _aligned(array: Numbers) -> Numbers:
    """A vector that straddles two cache lines costs twice as much to load and store."""
    return array[(64 - np.int64(array.ctypes.data) % 64) // array.itemsize :]


@compiled(_nrt=False)
def _round(
    states: Numbers, dice: Numbers, seats: Numbers, start: Numbers, chips: Numbers, sheet: Numbers
) -> None:
    """Every seat takes its turn; then lanes that have ended note the winner and are dealt again."""
    size = len(seats)
    for seat in range(size):
        left, right = seat + 1 if seat + 1 < size else 0, seat - 1 if seat else size - 1
        _throw(states, dice, sheet)
        own = chips[seat * LANES :]
        _move(sheet, uint16(seat), own, chips[left * LANES :], chips[right * LANES :])
    for seat in range(size):
        own, number, dealt = chips[seat * LANES :], seats[seat], start[seat]
        for lane in range(LANES):
            held, won = own[lane], sheet[WON + lane]
            sheet[WON + lane] = number if held > 0 else won
            own[lane] = dealt if sheet[HOLDERS + lane] == 1 else held


@compiled
def read_die(die: Any, bits: Any) -> tuple[Any, Any]:
    """Multiply a fraction by six: the whole part is the pip, and the rest serves the next die."""
    bits = uint32((bits & (1 << FRACTION) - 1) * 6)
    return bitwise_and(right_shift(die, uint32(5 * (bits >> FRACTION) & 31)), uint32(31)), bits


@compiled(_nrt=False)
def _throw(states: Numbers, dice: Numbers, sheet: Numbers) -> None:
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
        later = add(left_shift(second, uint32(5)), left_shift(third, uint32(10)))
        sheet[FACES + lane] = add(first, later)


@compiled
def _field(number: Any, place: int, mask: int) -> Any:
    return bitwise_and(right_shift(number, uint16(place)), uint16(mask))


@compiled(_nrt=False)
def _move(sheet: Numbers, seat: Any, own: Numbers, left: Numbers, right: Numbers) -> None:
    for lane in range(LANES):
        held, holders, faces = own[lane], sheet[HOLDERS + lane], sheet[FACES + lane]
        dice = held if holders > 1 else uint16(0)
        moves = _field(faces, 0, 31) if dice > 0 else uint16(0)
        moves = add(moves, _field(faces, 5, 31) if dice > 1 else uint16(0))
        moves = add(moves, _field(faces, 10, 31) if dice > 2 else uint16(0))
        to_left, to_right = _field(moves, TO_LEFT, 3), _field(moves, TO_RIGHT, 3)
        held = subtract(held, add(add(to_left, to_right), _field(moves, TO_POT, 3)))
        own[lane] = held
        holders = add(holders, uint16((left[lane] == 0) & (to_left > 0)))
        left[lane] = add(left[lane], to_left)
        holders = add(holders, uint16((right[lane] == 0) & (to_right > 0)))
        right[lane] = add(right[lane], to_right)
        sheet[HOLDERS + lane] = subtract(holders, uint16((dice > 0) & (held == 0)))
        sheet[ROLLED + lane] += dice > 0
        last = sheet[LAST + lane]
        sheet[LAST + lane] = seat if dice > 0 else last

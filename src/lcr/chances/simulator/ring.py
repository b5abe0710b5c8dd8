"""The seats as compiled code sees them, counted from 0, and who comes and goes among them."""

import numpy as np

from lcr.chances.compiled import compiled
from lcr.chances.simulator.tally import Numbers
from lcr.game.state import Game

CHIPS, FROZEN, STATUS, LEFT, RIGHT = range(5)
"""The rows of a ring. An away seat's chips are frozen, so only present seats have `CHIPS`."""
PRESENT, AWAY, GONE = range(3)


def ring_of(game: Game) -> Numbers:
    ring = np.zeros((5, len(game.players)), np.int32)
    ring[CHIPS] = game.chips
    for seat in game.departed:
        ring[STATUS, seat - 1] = GONE
    for seat in game.absent:
        ring[: STATUS + 1, seat - 1] = 0, game.held(seat), AWAY
    link(ring)
    return ring


@compiled(_nrt=False)
def link(ring: Numbers) -> None:
    """Give every seat, present or not, its nearest present neighbours."""
    seats, left, right = ring.shape[1], 0, 0
    for _ in range(2):
        for seat in range(seats):
            opposite = seats - 1 - seat
            ring[RIGHT, seat], ring[LEFT, opposite] = right, left
            if ring[STATUS, seat] == PRESENT:
                right = seat
            if ring[STATUS, opposite] == PRESENT:
                left = opposite


@compiled(_nrt=False)
def copy(source: Numbers, ring: Numbers) -> None:
    for row in range(len(ring)):
        for seat in range(ring.shape[1]):
            ring[row, seat] = source[row, seat]


@compiled(_nrt=False)
def holding(ring: Numbers) -> tuple[int, int]:
    """How many present seats hold chips, and how many away seats."""
    present = away = 0
    for seat in range(ring.shape[1]):
        present += ring[CHIPS, seat] > 0
        away += ring[FROZEN, seat] > 0
    return present, away


@compiled(_nrt=False)
def bring_back(ring: Numbers, seat: int) -> None:
    ring[CHIPS, seat] += ring[FROZEN, seat]
    ring[FROZEN, seat], ring[STATUS, seat] = 0, PRESENT


@compiled(_nrt=False)
def call_back(ring: Numbers) -> tuple[int, int]:
    """Apply the call-back rule, and give `holding` as it is afterwards."""
    present, away = holding(ring)
    if present > 1 or not away:
        return present, away
    for seat in range(ring.shape[1]):
        if ring[FROZEN, seat]:
            bring_back(ring, seat)
    link(ring)
    return present + away, 0


@compiled(_nrt=False)
def sole_holder(ring: Numbers) -> int:
    """Counted from 1, as winners are."""
    winner = 0
    for seat in range(ring.shape[1]):
        winner += (seat + 1) * (ring[CHIPS, seat] > 0)
    return winner

"""Speed, where all holders throw together, one game at a time."""

from functools import partial

import numpy as np

from lcr.chances.compiled import compiled
from lcr.chances.simulator.ring import (
    AWAY,
    CHIPS,
    FROZEN,
    GONE,
    LEFT,
    PRESENT,
    RIGHT,
    STATUS,
    bring_back,
    call_back,
    copy,
    holding,
    link,
    ring_of,
    sole_holder,
)
from lcr.chances.simulator.tally import ROLLS, TURNS, WINNER, Numbers
from lcr.chances.simulator.throws import (
    STRIDE,
    TO_LEFT,
    TO_POT,
    TO_RIGHT,
    alias_table,
    effect,
    stream,
    throw,
)
from lcr.game.state import Game


def prepare(game: Game, allowed: int) -> partial[int]:
    thrown = np.full(len(game.players), -1, np.int64)
    for seat, faces in zip(game.present_holders, game.throws, strict=False):
        thrown[seat - 1] = effect(game.rules, faces)
    statuses = {"away": AWAY if game.rules.may_sit_out else PRESENT, "leave": GONE}
    moves = [(seat - 1, statuses.get(verb, PRESENT)) for verb, seat in game.deferred]
    deferred = np.array(moves, np.int64).reshape(-1, 2)
    return partial(_play, ring_of(game), thrown, deferred, alias_table(game.rules), allowed)


@compiled
def _play(
    start: Numbers,
    thrown: Numbers,
    deferred: Numbers,
    table: Numbers,
    allowed: int,
    key: Numbers,
    first: int,
    results: Numbers,
    budget: int,
) -> int:
    seats = start.shape[1]
    ring, effects = np.empty(start.shape, np.int32), np.empty(seats, np.int64)
    for game in range(len(results)):
        copy(start, ring)
        state = stream(key, first + game)
        holders, away = holding(ring)
        rolls = beats = 0
        while holders + away > 1 and rolls < allowed:
            kept = away
            for seat in range(seats):
                state += STRIDE
                moves = throw(table, ring[CHIPS, seat], state)
                if not beats and thrown[seat] >= 0:
                    moves = thrown[seat]
                effects[seat] = moves
                kept += ring[CHIPS, seat] - (moves >> TO_POT & 3)
            rolls += holders
            beats += 1
            if kept:
                holders = _settle(ring, effects)
            if away and holders <= 1:
                holders, away = call_back(ring)
            if beats == 1 and rolls < allowed:
                for move in range(len(deferred)):
                    if holders + away > 1:
                        _come_or_go(ring, deferred[move, 0], deferred[move, 1])
                        holders, away = call_back(ring)
        results[game, WINNER] = sole_holder(ring) if holders + away == 1 else 0
        results[game, ROLLS], results[game, TURNS] = rolls, beats
        budget -= rolls
        if budget <= 0:
            return game + 1
    return len(results)


@compiled(_nrt=False)
def _settle(ring: Numbers, effects: Numbers) -> int:
    holders = 0
    for seat in range(len(effects)):
        own = effects[seat]
        given = (own >> TO_LEFT & 3) + (own >> TO_RIGHT & 3) + (own >> TO_POT & 3)
        from_right = effects[np.uint32(ring[RIGHT, seat])] >> TO_LEFT & 3
        from_left = effects[np.uint32(ring[LEFT, seat])] >> TO_RIGHT & 3
        ring[CHIPS, seat] += (from_left + from_right) * (ring[STATUS, seat] == PRESENT) - given
        holders += ring[CHIPS, seat] > 0
    return holders


@compiled(_nrt=False)
def _come_or_go(ring: Numbers, seat: int, status: int) -> None:
    if ring[STATUS, seat] == GONE:
        return
    if status == PRESENT:
        bring_back(ring, seat)
    elif status == GONE:
        ring[CHIPS, seat], ring[FROZEN, seat], ring[STATUS, seat] = 0, 0, GONE
    elif ring[STATUS, seat] == PRESENT and ring[LEFT, seat] != ring[RIGHT, seat]:
        ring[CHIPS, seat], ring[FROZEN, seat], ring[STATUS, seat] = 0, ring[CHIPS, seat], AWAY
    link(ring)

"""Any game that is played turn by turn, one game at a time."""

from functools import partial
from typing import Any

import numpy as np

from lcr.chances.compiled import compiled
from lcr.chances.simulator.ring import (
    AWAY,
    CHIPS,
    FROZEN,
    LEFT,
    RIGHT,
    STATUS,
    call_back,
    copy,
    holding,
    ring_of,
    sole_holder,
)
from lcr.chances.simulator.tally import ROLLS, TURNS, WINNER, Numbers
from lcr.chances.simulator.throws import (
    NOT_DOTS,
    STEALS,
    STRIDE,
    TO_LEFT,
    TO_POT,
    TO_RIGHT,
    alias_table,
    stream,
    throw,
)
from lcr.game.limits import MAX_DICE
from lcr.game.state import Game


def prepare(game: Game, allowed: int) -> partial[int]:
    rules = game.rules
    deal = np.array(rules.starting_chips(len(game.players)), np.int32)
    for seat in game.departed:
        deal[seat - 1] = 0
    redeals = allowed if deal.any() else 0
    if game.redeals_left is not None:
        redeals = min(redeals, game.redeals_left)
    position = ring_of(game), game.last - 1, game.pot
    return partial(_play, *position, alias_table(rules), rules.dot_to_win, deal, redeals, allowed)


@compiled
def _play(
    start: Numbers,
    last: int,
    start_pot: int,
    table: Numbers,
    dot_to_win: bool,
    deal: Numbers,
    redeals: int,
    allowed: int,
    key: Numbers,
    first: int,
    results: Numbers,
    budget: int,
) -> int:
    ring = np.empty(start.shape, np.int32)
    start_holders, start_away = holding(start)
    for game in range(len(results)):
        copy(start, ring)
        state = stream(key, first + game)
        seat: Any = np.uint32(last)
        holders, away, pot = start_holders, start_away, start_pot
        winner = rolls = turns = redealt = 0
        while not winner and rolls < allowed:
            held = 0
            while not held:
                seat = np.uint32(ring[LEFT, seat])
                held = ring[CHIPS, seat]
                turns += 1
            rolls += 1
            state += STRIDE
            effect = throw(table, held, state)
            left, right = np.uint32(ring[LEFT, seat]), np.uint32(ring[RIGHT, seat])
            to_left, to_right = effect >> TO_LEFT & 3, effect >> TO_RIGHT & 3
            to_pot, steals = effect >> TO_POT & 3, effect >> STEALS & 3
            held -= to_left + to_right + to_pot
            pot += to_pot
            if steals == MAX_DICE:
                held, pot = held + pot, 0
            elif steals:
                ring[CHIPS, seat] = 0
            holders += (ring[CHIPS, left] == 0) & (to_left > 0)
            ring[CHIPS, left] += to_left
            holders += (ring[CHIPS, right] == 0) & (to_right > 0)
            ring[CHIPS, right] += to_right
            for _ in range(steals if steals < MAX_DICE else 0):
                victim = _richest(ring, seat)
                stolen = ring[CHIPS, victim] > 0
                holders -= ring[CHIPS, victim] == 1
                ring[CHIPS, victim] -= stolen
                held += stolen
            ring[CHIPS, seat] = held
            holders -= held == 0
            if holders > 1:
                continue
            if away:
                holders, away = call_back(ring)
            if holders == 1 and not (dot_to_win and effect >> NOT_DOTS):
                winner = sole_holder(ring)
            elif not holders and redealt >= redeals:
                winner = seat + 1
            elif not holders:
                redealt += 1
                for dealt in range(len(deal)):
                    ring[FROZEN if ring[STATUS, dealt] == AWAY else CHIPS, dealt] = deal[dealt]
                holders, away = call_back(ring)
        results[game, WINNER], results[game, ROLLS], results[game, TURNS] = winner, rolls, turns
        budget -= rolls
        if budget <= 0:
            return game + 1
    return len(results)


@compiled(_nrt=False)
def _richest(ring: Numbers, thief: int) -> Any:
    """Chips, then nearness on the left, are packed into one number so that no branch is needed."""
    best = 0
    for seat in range(ring.shape[1]):
        best = max(best, ring[CHIPS, seat] << 16 | (thief - seat) & 0xFFFF)
    return (thief - best) & 0xFFFF

"""Backing a winner and sending emoji. Neither touches the turn, so no roll goes stale."""

from lcr.game.errors import RuleError
from lcr.language import t, t_later
from lcr.rooms.commands import Caller
from lcr.rooms.errors import BusyError
from lcr.rooms.models import Number
from lcr.rooms.table.parts import Cheer, Emoji
from lcr.rooms.table.state import Table

WINDOW_SECONDS = 3.0
MOST_FROM_ONE, MOST_FROM_ALL = 3, 20
"""How many of these commands are taken in a window. Each sends every screen a new view."""
RECENT_CHEERS = 6


def back_winner(table: Table, caller: Caller, player: Number, winner: Number | None) -> None:
    """`player` backs the player `winner` in this game, for glory only. Null takes that back."""
    if winner is not None and not table.is_playing(table.person(winner)):
        raise RuleError(t("{name} is not in this game.", name=table.person(winner).name))
    _count_against_limit(table, player, caller.context.now)
    backing = table.started().backing
    if winner is None:
        backing.pop(player, None)
    else:
        backing[player] = winner


def cheer(table: Table, caller: Caller, emoji: Emoji) -> None:
    """Send an emoji to every screen."""
    sender, crowd = table.person(caller.member).id, table.crowd
    _count_against_limit(table, sender, caller.context.now)
    number = crowd.cheers[-1].n + 1 if crowd.cheers else 1
    crowd.cheers = [*crowd.cheers, Cheer(n=number, sender=sender, emoji=emoji)][-RECENT_CHEERS:]


def _count_against_limit(table: Table, sender: int, now: float) -> None:
    lately = [(who, when) for who, when in table.crowd.lately if 0 <= now - when < WINDOW_SECONDS]
    if len(lately) >= MOST_FROM_ALL or sum(who == sender for who, _ in lately) >= MOST_FROM_ONE:
        raise BusyError(t_later("That is a lot at once. Wait a moment."))
    table.crowd.lately = [*lately, (sender, now)]

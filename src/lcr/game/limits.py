"""How large a game may be."""

from lcr.game.errors import RuleError

MAX_PLAYERS = 1_000
MAX_CHIPS = 10_000
MAX_NAME = 40
MAX_ROLLS = 1_000_000
MAX_DICE = 3


def check_player_count(count: int) -> None:
    if count < 2:
        raise RuleError(f"A game needs at least 2 players, not {count}.")
    if count > MAX_PLAYERS:
        raise RuleError(f"A game holds at most {MAX_PLAYERS:,} players, not {count:,}.")


def check_chip_count(count: int) -> None:
    if count > MAX_CHIPS:
        raise RuleError(f"A game holds at most {MAX_CHIPS:,} chips, not {count:,}.")

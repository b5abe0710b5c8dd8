"""The shape of a tournament: how the entrants are split into tables, and what to bring."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import ceil
from typing import TypeVar

from lcr.contests.ledger import Ledger
from lcr.game.dice import CARDS
from lcr.game.errors import RuleError
from lcr.game.guide import buy_in
from lcr.game.limits import MAX_DICE
from lcr.game.phrases import counted
from lcr.game.rules import Rules
from lcr.language import listed

MAX_ENTRANTS = 2_000
MAX_STARTING_CHIPS = 100
USUAL_TABLE = 6
"""The most players at a table when a round has several tables."""
ONLY_TABLE = 7
"""Up to this many entrants play a single game."""
FINAL_TABLE = 12
"""Up to this many table winners go straight to the final."""

Entrant = TypeVar("Entrant")


def check_field(entrants: int, what: str = "tournament") -> None:
    if not 2 <= entrants <= MAX_ENTRANTS:
        raise RuleError(f"A {what} takes 2 to {MAX_ENTRANTS:,} players, not {entrants:,}.")


def table_sizes(field: int, first_round: bool = True) -> list[int]:
    if field <= (ONLY_TABLE if first_round else FINAL_TABLE):
        return [field]
    tables = ceil(field / USUAL_TABLE)
    size, larger_tables = divmod(field, tables)
    return [size + 1] * larger_tables + [size] * (tables - larger_tables)


def rounds(entrants: int) -> Iterator[list[int]]:
    """The table sizes of every round."""
    sizes = table_sizes(entrants)
    yield sizes
    while len(sizes) > 1:
        sizes = table_sizes(len(sizes), first_round=False)
        yield sizes


def draw(
    field: Sequence[Entrant], pick: Callable[[int], int], first_round: bool = True
) -> list[list[Entrant]]:
    """Seat the players at random tables. `pick(n)` gives a fair number below n."""
    waiting = list(field)
    shuffled = (waiting.pop(pick(len(waiting))) for _ in field)
    return [list(islice(shuffled, size)) for size in table_sizes(len(field), first_round)]


def round_title(number: int, tables: int) -> str:
    return "Final" if tables == 1 else f"Round {number}"


def chips_each(rules: Rules) -> int:
    if not isinstance(rules.chips, int):
        raise RuleError("Seats are drawn at random here, so give one chip count for everyone.")
    if rules.chips > MAX_STARTING_CHIPS:
        raise RuleError(f"Everyone can start with at most {MAX_STARTING_CHIPS} chips here.")
    return rules.chips


def entry_fee(rules: Rules, flat: int | None = None) -> int:
    """What each entrant pays, once: a flat fee, or else the price of one game's chips."""
    fee = chips_each(rules) * rules.stake if flat is None else flat
    rules.check_price("Entry", fee)
    return fee


def table_rules(rules: Rules, fee: int) -> Rules:
    """The rules for each table's game.

    The entry fee is the only money, so the games have no stake. With a fee, a player who steps
    away is rolled for, as in any game for money. A prize is for the champion alone.
    """
    name = "classic" if rules.name in ("high-stakes", "charity") else rules.name
    return replace(
        rules,
        name=name,
        stake=0,
        cap=None,
        charity=None,
        charity_share=None,
        cash=False,
        prize=None,
        roll_for_away=fee > 0,
    )


def terms(rules: Rules, fee: int) -> str | None:
    """What it costs to enter, and who gets what."""
    entry = buy_in(rules, fee, once=True)
    if not rules.prize:
        return entry
    return f"{entry or 'Entry is free.'} The champion's prize is {rules.prize}."


def final_ledger(entrants: Sequence[str], fee: int, rules: Rules, champion: str) -> Ledger:
    """The accounts of a tournament played to its end. With cash, all have paid at the door."""
    ledger = Ledger.of_entries(
        entrants, fee, rules.currency, champion, rules.charity, rules.charity_share
    )
    return replace(ledger, prepaid=ledger.staked) if rules.cash else ledger


def what_to_bring(entrants: int, rules: Rules) -> list[str]:
    shape = list(rounds(entrants))
    tables, chairs = len(shape[0]), max(max(sizes) for sizes in shape)
    if rules.dice == CARDS:
        throwing = counted(tables, "deck of cards", "decks of cards")
    else:
        sets_of_dice = entrants if rules.simultaneous else tables
        throwing = counted(MAX_DICE * sets_of_dice, "die", "dice")
    chips = counted(entrants * chips_each(rules), "chip")
    stages = [counted(len(sizes), "table") for sizes in shape[:-1]]
    return [
        f"{entrants:,} players make {listed([*stages, f'a final of {shape[-1][0]}'])}.",
        f"Bring {counted(tables, 'table')}, the largest for {chairs}. Tables that do not play on "
        f"screens need {throwing} and {chips} between them.",
    ]


def results(
    played: Sequence[Sequence[tuple[Sequence[str], str | None]]],
) -> list[list[str | int]]:
    """The results sheet, a row for each seat, from each round's (players, winner) pairs."""
    rows: list[list[str | int]] = [["Round", "Table", "Seat", "Player", "Result"]]
    for number, tables in enumerate(played, 1):
        for_winner = "champion" if len(tables) == 1 else "won"
        for table, (players, winner) in enumerate(tables, 1):
            for_others = "out" if winner else "not finished"
            for seat, name in enumerate(players, 1):
                outcome = for_winner if name == winner else for_others
                rows.append([number, table, seat, name, outcome])
    return rows

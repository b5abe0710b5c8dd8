"""The shape of a tournament: how a field is split into tables, and what that takes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from lcr.game.errors import RuleError
from lcr.game.limits import MAX_DICE
from lcr.game.phrases import counted, listed
from lcr.game.rules import Rules

MAX_ENTRANTS = 2_000
MAX_STACK = 100
TABLE, ONE_TABLE, FINAL_TABLE = 6, 7, 12

Entrant = TypeVar("Entrant")


def check_field(entrants: int, what: str = "tournament") -> None:
    if not 2 <= entrants <= MAX_ENTRANTS:
        raise RuleError(f"A {what} takes 2 to {MAX_ENTRANTS:,} players, not {entrants:,}.")


def table_sizes(field: int, first_round: bool = True) -> list[int]:
    if field <= (ONE_TABLE if first_round else FINAL_TABLE):
        return [field]
    tables = -(-field // TABLE)
    return [field // tables + (table < field % tables) for table in range(tables)]


def rounds(entrants: int) -> Iterator[list[int]]:
    """The table sizes of every round."""
    yield (sizes := table_sizes(entrants))
    while len(sizes) > 1:
        yield (sizes := table_sizes(len(sizes), first_round=False))


def draw(
    field: Sequence[Entrant], pick: Callable[[int], int], first_round: bool = True
) -> list[list[Entrant]]:
    """Seats at random. `pick(n)` gives a fair number below n."""
    waiting = list(field)
    shuffled = (waiting.pop(pick(len(waiting))) for _ in field)
    return [list(islice(shuffled, size)) for size in table_sizes(len(field), first_round)]


def round_title(number: int, tables: int) -> str:
    return "Final" if tables == 1 else f"Round {number}"


def stack(rules: Rules) -> int:
    if not isinstance(rules.chips, int):
        raise RuleError("Seats are drawn at random here, so give one chip count for everyone.")
    if rules.chips > MAX_STACK:
        raise RuleError(f"Everyone can start with at most {MAX_STACK} chips here.")
    return rules.chips


def entry_fee(rules: Rules, flat: int | None = None) -> int:
    """Paid once: the first stack at the stake, unless a flat fee is set."""
    fee = stack(rules) * rules.stake if flat is None else flat
    rules.check_price("Entry", fee)
    return fee


def table_rules(rules: Rules, fee: int) -> Rules:
    """Fresh chips are not fresh money, but with money on the result nobody sits out."""
    name = "classic" if rules.name in ("high-stakes", "charity") else rules.name
    return replace(rules, name=name, stake=0, cap=None, charity=None, roll_for_away=fee > 0)


def what_to_bring(entrants: int, rules: Rules) -> list[str]:
    shape = list(rounds(entrants))
    tables, chairs = len(shape[0]), max(max(sizes) for sizes in shape)
    dice = MAX_DICE * (entrants if rules.simultaneous else tables)
    throwing = (
        counted(tables, "deck of cards", "decks of cards")
        if rules.dice == "cards"
        else counted(dice, "die", "dice")
    )
    stages = [counted(len(sizes), "table") for sizes in shape[:-1]]
    return [
        f"{entrants:,} players make {listed([*stages, f'a final of {shape[-1][0]}'])}.",
        f"Bring {counted(tables, 'table')}, the largest for {chairs}. Tables that do not play on "
        f"screens need {throwing} and {counted(entrants * stack(rules), 'chip')} between them.",
    ]


def results(
    played: Sequence[Sequence[tuple[Sequence[str], str | None]]],
) -> list[list[str | int]]:
    """A row for each seat of each table, from each round's (players, winner) pairs."""
    rows: list[list[str | int]] = [["Round", "Table", "Seat", "Player", "Result"]]
    for number, tables in enumerate(played, 1):
        title = "champion" if len(tables) == 1 else "won"
        for table, (players, winner) in enumerate(tables, 1):
            for seat, name in enumerate(players, 1):
                outcome = title if name == winner else "out" if winner else "not finished"
                rows.append([number, table, seat, name, outcome])
    return rows

"""How much a server takes on. The usual figures are well above what a whole school needs."""

from dataclasses import dataclass, field

from lcr.language import number, t_plural

DAY = 24 * 60 * 60
_MANY = 100


@dataclass(frozen=True)
class Limits:
    """`lcr serve --help` says what each one counts."""

    tables: int = 100_000
    new_tables: int = 10_000
    streams: int = 10_000
    table_streams: int = 2_500
    body: int = 64
    requests: int = 240_000
    commands: int = 6_000
    guesses: int = 100
    days: float | None = None
    password: str | None = field(default=None, repr=False)

    def expiry(self) -> str | None:
        if not self.days:
            return None
        # Plural rules know only whole numbers, so a fraction takes the form of a large one.
        count = int(self.days) if self.days % 1 == 0 else _MANY
        return t_plural(
            "This server deletes a table, tournament or class after {days} day without play.",
            "This server deletes a table, tournament or class after {days} days without play.",
            count,
            days=number(self.days, "g"),
        )


USUAL = Limits()

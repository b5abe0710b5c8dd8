"""What lasts from one game at a table to the next: the accounts, and a series."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from lcr.contests.ledger import Ledger
from lcr.contests.progressive import Series
from lcr.game.errors import RuleError
from lcr.game.events import Events
from lcr.game.match import Match
from lcr.game.rules import Rules
from lcr.game.state import Game


@dataclass
class Evening:
    ledger: Ledger = field(default_factory=Ledger)
    series: Series | None = None

    def deal(
        self,
        names: Sequence[str],
        rules: Rules,
        first: int | str,
        progressive: bool = False,
        seed: int | None = None,
    ) -> tuple[Match, Events]:
        """The next game: of the series under way, of a new one, or on its own."""
        self.check_currency(rules)
        series = self.series
        if series and not series.winner:
            series = replace(series, dropped=tuple(n for n in series.players if n not in names))
        if not series or series.winner:
            series = Series(tuple(names), rules) if progressive else None
        self.series = series
        spent: Mapping[str, int] = self.ledger.staked
        if series:
            spent, (names, rules) = series.committed(spent), series.upcoming()
            if starter := series.next_starter():
                first = names.index(starter) + 1
        return Match.start(names, rules, first, seed, spent)

    def check_currency(self, rules: Rules) -> None:
        if rules.stake and self.ledger.has_money and rules.currency != self.ledger.currency:
            raise RuleError(
                f"This table's accounts are in {self.ledger.currency}. Open a new table."
            )

    def count(self, game: Game, times: int) -> None:
        """Enter a finished game, or with -1 strike it out again."""
        if game.rules.stake:
            self.ledger = self.ledger.plus(Ledger.of_game(game), times)
        if series := self.series:
            self.series = (
                series.after(game) if times > 0 else replace(series, results=series.results[:-1])
            )

    def rename(self, old: str, new: str) -> None:
        self.ledger = self.ledger.renamed(old, new)
        self.series = self.series and self.series.renamed(old, new)


def game_results(played: Iterable[tuple[int, Sequence[str], str | None]]) -> list[list[str | int]]:
    """A row for each seat of each (number, players, winner)."""
    rows: list[list[str | int]] = [["Game", "Seat", "Player", "Result"]]
    for number, players, winner in played:
        rows += (
            [number, seat, name, "won" if name == winner else "lost"]
            for seat, name in enumerate(players, 1)
        )
    return rows

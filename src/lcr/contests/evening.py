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
from lcr.language import t, t_context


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
        """Deal the next game of the series, the first of a new series, or a single game."""
        self.check_currency(rules)
        series = self.series
        if not series or series.winner:
            series = Series(tuple(names), rules) if progressive else None
        self.series = series
        spent: Mapping[str, int] = self.ledger.staked
        if series:
            spent = series.committed(spent)
            names, rules = series.next_game()
            if starter := series.next_starter():
                first = names.index(starter) + 1
        return Match.start(names, rules, first, seed, spent)

    def check_currency(self, rules: Rules) -> None:
        if rules.stake and self.ledger.has_money and rules.currency != self.ledger.currency:
            raise RuleError(
                t(
                    "This table's accounts are in {currency}. Open a new table.",
                    currency=self.ledger.currency,
                )
            )

    def count(self, game: Game, times: int) -> None:
        """Add a finished game to the ledger and the series; `times` -1 takes it out again."""
        if game.rules.stake:
            self.ledger = self.ledger.plus(Ledger.of_game(game), times)
        if self.series is None:
            return
        if times > 0:
            self.series = self.series.with_result(game)
        else:
            self.series = replace(self.series, results=self.series.results[:-1])

    def rename(self, old: str, new: str) -> None:
        self.ledger = self.ledger.renamed(old, new)
        if self.series:
            self.series = self.series.renamed(old, new)


def game_results(played: Iterable[tuple[int, Sequence[str], str | None]]) -> list[list[str | int]]:
    """The results sheet, a row for each seat, from each game's (number, players, winner)."""
    rows: list[list[str | int]] = [[t("Game"), t("Seat"), t("Player"), t("Result")]]
    won, lost = t_context("a player's result", "won"), t_context("a player's result", "lost")
    for number, players, winner in played:
        for seat, name in enumerate(players, 1):
            rows.append([number, seat, name, won if name == winner else lost])
    return rows

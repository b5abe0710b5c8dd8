"""A tournament: its guests, its rounds and its money."""

from dataclasses import replace
from typing import ClassVar, Literal

from lcr.contests import tournament as shape
from lcr.contests.ledger import Ledger
from lcr.game.guide import buy_in, headline
from lcr.game.money import read_amount
from lcr.rooms.accounts import Accounts
from lcr.rooms.gathered import Hall, Heat, HeatView, Member, table_at
from lcr.rooms.house_rules import HouseRules
from lcr.rooms.people import Person
from lcr.rooms.room import Commands, House, Shown, View
from lcr.sheets.writing import Rows

Stage = Literal["check-in", "playing", "finished", "abandoned"]


class Round(Shown):
    title: str
    tables: list[HeatView]


class TournamentView(View):
    kind: Literal["tournament"]
    title: str
    stage: Stage
    guests: list[Member]
    rounds: list[Round]
    winner: str | None
    side_games: dict[int, str]
    """For each guest who has joined one, the code of a side game."""
    house_rules: HouseRules
    fee: str | None
    headline: str
    buy_in: str | None
    raised: str | None


class Tournament(Hall):
    kind: ClassVar[Literal["tournament"]] = "tournament"
    commands: ClassVar[Commands] = Commands("Tournament")

    house_rules: HouseRules = HouseRules()
    fee: str | None = None
    """A flat entry fee as it was written, in place of the stake."""
    paid: dict[int, int] = {}
    """What each guest handed over at the door."""
    rounds: list[list[Heat]] = []
    abandoned: bool = False
    side_games: dict[int, str] = {}

    @property
    def heats(self) -> list[Heat]:
        return self.rounds[-1] if self.rounds else []

    @property
    def entry(self) -> int:
        rules = self.house_rules.rules()
        flat = None if self.fee is None else read_amount(self.fee, rules.currency)
        return shape.entry_fee(rules, flat)

    @property
    def champion(self) -> Person | None:
        winner = self.heats[0].winner if len(self.heats) == 1 and not self.abandoned else None
        return self.person(winner) if winner else None

    @property
    def stage(self) -> Stage:
        if self.abandoned:
            return "abandoned"
        return "finished" if self.champion else "playing" if self.rounds else "check-in"

    def draw(self, field: list[Person], house: House) -> None:
        rules = shape.table_rules(self.house_rules.rules(), self.entry)
        seated = shape.draw(field, house.pick, first_round=not self.rounds)
        title = shape.round_title(len(self.rounds) + 1, len(seated))
        heats, terms = [], self.terms()
        for number, people in enumerate(seated, 1):
            name = f"Table {number}, {title.lower()}" if len(seated) > 1 else "The final"
            table = self.open_table(house, name, people, rules, self.house_rules.first)
            table.terms = terms
            heats.append(Heat(code=table.code, members=[person.id for person in people]))
        self.close_tables(house, "The next round has begun.")
        self.rounds.append(heats)

    def close_tables(self, house: House, why: str) -> None:
        for heat in self.heats:
            table_at(house, heat.code).close(why)

    def terms(self) -> str | None:
        return buy_in(self.house_rules.rules(), self.entry, once=True)

    def ledger(self) -> Ledger:
        """Until there is a champion only a cause can be credited; an abandoned one refunds all."""
        rules, champion = self.house_rules.rules(), self.champion
        entries = Ledger.of_entries(
            (person.name for person in self.present),
            self.entry,
            rules.currency,
            champion.name if champion else None,
            None if self.abandoned else rules.charity,
        )
        prepaid = {each.name: self.paid[each.id] for each in self.people if each.id in self.paid}
        return replace(entries, prepaid=prepaid)

    def accounts(self) -> Accounts:
        settled = self.stage in ("finished", "abandoned") or self.house_rules.rules().charity
        return Accounts.of(self.ledger(), paid=list(self.paid), settle=bool(settled))

    def sheet(self, name: str, house: House) -> Rows | None:
        if name == "treasurer":
            return self.ledger().sheet()
        names = {person.id: person.name for person in self.people}
        tables = [
            [([names[m] for m in heat.members], names.get(heat.winner or 0)) for heat in heats]
            for heats in self.rounds
        ]
        return shape.results(tables) if name == "results" else None

    def view(self) -> TournamentView:
        rules, champion = self.house_rules.rules(), self.champion
        raised = self.ledger().raised() if rules.charity else None
        return TournamentView(
            **self.envelope(),
            title=self.title,
            stage=self.stage,
            guests=self.members(),
            rounds=[
                Round(
                    title=shape.round_title(number, len(heats)),
                    tables=[HeatView(**dict(heat)) for heat in heats],
                )
                for number, heats in enumerate(self.rounds, 1)
            ],
            winner=champion.name if champion else None,
            side_games=self.side_games,
            house_rules=self.house_rules,
            fee=self.fee,
            headline=headline(shape.table_rules(rules, 0)),
            buy_in=self.terms(),
            raised=raised,
        )

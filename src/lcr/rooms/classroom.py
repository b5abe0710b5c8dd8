"""A class: its pupils, the lesson under way, and what its tables have found."""

from collections import Counter
from dataclasses import asdict, replace
from typing import ClassVar, Literal

from pydantic import BaseModel

from lcr.classroom import probability
from lcr.classroom.probability import Question, Tally
from lcr.classroom.reward import reward_chips
from lcr.classroom.statistics import Ending, turn_by_turn
from lcr.game.dice import FACE_WORDS, STANDARD
from lcr.game.guide import dice_key
from lcr.game.record import read_record
from lcr.game.rules import Rules
from lcr.rooms.gathered import Hall, Heat, HeatView, Member, table_at
from lcr.rooms.lesson import Lesson
from lcr.rooms.room import Commands, House, Room, Shown, View
from lcr.rooms.table import Table
from lcr.sheets.writing import Cell, Rows


class Played(BaseModel):
    tally: Tally
    ending: Ending | None = None


class ClassHeat(Heat):
    games: dict[int, Played] = {}
    """By the table's number for each game."""
    handed_in: list[Played] = []

    @property
    def on_paper(self) -> bool:
        return bool(self.handed_in) and self.status == "lobby"

    @property
    def played(self) -> list[Played]:
        return [*self.games.values(), *self.handed_in]


class ClassTable(HeatView):
    games: int
    dice: int
    handed_in: int


class Pupil(Member):
    answers: int
    chips: int
    predicted: list[str]


class Poll(Shown):
    question: Question
    """Its answer and working are left out until the teacher compares."""
    votes: list[int]


class Face(Shown):
    face: str
    name: str
    count: int
    chance: float
    exact: str


class ClassView(View):
    kind: Literal["class"]
    title: str
    pupils: list[Pupil]
    lesson: Lesson | None
    dice: str
    dice_key: str
    tables: list[ClassTable]
    paused: bool
    compared: bool
    polls: list[Poll]
    faces: list[Face]
    trail: list[tuple[int, int]]
    """The pooled count of dice, and of Ls among them, as it grew."""
    base: int
    most: int


class Classroom(Hall):
    kind: ClassVar[Literal["class"]] = "class"
    commands: ClassVar[Commands] = Commands("Class")

    dice: str = STANDARD
    lesson: Lesson | None = None
    tables: list[ClassHeat] = []
    paused: bool = False
    compared: bool = False
    predictions: dict[int, dict[str, str]] = {}
    hands: dict[str, dict[str, int]] = {}
    """Predictions counted by a show of hands, by question and option."""
    trail: list[tuple[int, int]] = []
    answers: dict[int, int] = {}
    base: int = 3
    most: int = 8

    @property
    def heats(self) -> list[ClassHeat]:
        return self.tables

    @property
    def rules(self) -> Rules:
        return Rules(dice=self.dice)

    @property
    def rewarding(self) -> bool:
        return self.lesson is not None and self.lesson.activity == "reward"

    @property
    def tally(self) -> Tally:
        return sum((game.tally for heat in self.tables for game in heat.played), Tally())

    @property
    def endings(self) -> list[Ending]:
        return [game.ending for heat in self.tables for game in heat.played if game.ending]

    def chips(self, pupil: int) -> int:
        return reward_chips(self.answers.get(pupil, 0), self.base, self.most)

    def reward_rules(self, heat: Heat) -> Rules:
        return replace(self.rules, chips=tuple(map(self.chips, heat.members)))

    def restack(self, house: House, pupil: int | None = None) -> None:
        """Bring the reward game's next deals, or one pupil's, up to the chips earned."""
        for heat in self.tables if self.rewarding else ():
            if pupil in (None, *heat.members):
                table_at(house, heat.code).fixed_rules = self.reward_rules(heat)

    def hear(self, child: Room, house: House) -> None:
        super().hear(child, house)
        heat = next((heat for heat in self.tables if heat.code == child.code), None)
        if heat and isinstance(child, Table) and child.lesson and child.game:
            heat.games[child.number] = Played(
                tally=child.lesson.tally, ending=Ending.of(child.game)
            )
            self.trail = probability.traced(self.trail, self.tally)

    def sheet(self, name: str, house: House) -> Rows | None:
        """Each sheet has one observation in a row."""
        numbered = list(enumerate(self.tables, 1))
        played = [
            (n, game, each) for n, heat in numbered for game, each in enumerate(heat.played, 1)
        ]
        rows: list[list[Cell]]
        if name == "games":
            rows = [["Table", "Game", "Players", "Rolls", "Winning seat"]]
            return rows + [
                [n, game, *asdict(each.ending).values()] for n, game, each in played if each.ending
            ]
        if name == "faces":
            rows = [["Table", "Game", "Face", "Count"]]
            return rows + [
                [n, game, FACE_WORDS[face], each.tally.faces.get(face, 0)]
                for n, game, each in played
                for face in probability.FACES
            ]
        if name != "turns":
            return None
        rows = [["Table", "Game", "Roll", "Roller", "Player", "Chips", "Pot"]]
        for number, heat in numbered:
            table = table_at(house, heat.code)
            for game in heat.games:
                record = None if game == table.number else house.record(table, game)
                match = read_record(record) if record else table.whole_match(house)
                for now, thrown in turn_by_turn(match):
                    roller = now.name(thrown.seat) if thrown else None
                    held = zip(now.players, now.chips, strict=True)
                    rows += ([number, game, now.rolls, roller, *each, now.pot] for each in held)
        return rows

    def _polls(self, tally: Tally) -> list[Poll]:
        polls = []
        for question in probability.questions(self.rules, tally):
            votes = Counter(each.get(question.id) for each in self.predictions.values())
            votes.update(self.hands.get(question.id, {}))
            shown = question if self.compared else replace(question, answer=None, working="")
            polls.append(Poll(question=shown, votes=[votes[option] for option in question.options]))
        return polls

    def view(self) -> ClassView:
        tally, predicting = self.tally, self.lesson and self.lesson.activity == "probability"
        return ClassView(
            **self.envelope(),
            title=self.title,
            pupils=[
                Pupil(
                    **dict(each),
                    answers=self.answers.get(each.id, 0),
                    chips=self.chips(each.id),
                    predicted=list(self.predictions.get(each.id, ())),
                )
                for each in self.members()
            ],
            lesson=self.lesson,
            dice=self.dice,
            dice_key=dice_key(self.rules),
            tables=[
                ClassTable(
                    **{name: getattr(heat, name) for name in HeatView.model_fields},
                    games=sum(game.ending is not None for game in heat.played),
                    dice=sum(game.tally.dice for game in heat.played),
                    handed_in=len(heat.handed_in),
                )
                for heat in self.tables
            ],
            paused=self.paused,
            compared=self.compared,
            polls=self._polls(tally) if predicting else [],
            faces=[
                Face(
                    face=face,
                    name=FACE_WORDS[face],
                    count=tally.faces.get(face, 0),
                    chance=float(p),
                    exact=str(p),
                )
                for face, p in probability.face_chances(self.rules).items()
            ],
            trail=self.trail,
            base=self.base,
            most=self.most,
        )

"""The commands of a class: the register, a lesson, and its tables."""

from typing import Annotated

from pydantic import BaseModel, Field

from lcr.classroom import probability
from lcr.classroom.probability import Tally
from lcr.classroom.statistics import Ending
from lcr.contests import tournament
from lcr.game.dice import FACE_WORDS
from lcr.game.errors import RuleError
from lcr.game.limits import MAX_DICE
from lcr.game.names import numbered
from lcr.game.rules import Rules
from lcr.rooms.classroom import ClassHeat, Classroom, Played
from lcr.rooms.gathered import Names, finish, table_at
from lcr.rooms.house_rules import Word
from lcr.rooms.lesson import Activity, Lesson
from lcr.rooms.people import offer_seat_moves
from lcr.rooms.playing import rematch
from lcr.rooms.room import Call, Name, Number, Who, add_host
from lcr.rooms.table import MAX_SEATS

MOST_HANDED_IN = 50
Count = Annotated[int, Field(ge=0, le=100_000)]
Chips = Annotated[int, Field(ge=1, le=50)]

command = Classroom.commands.add
command()(add_host)
command()(finish)
offer_seat_moves(Classroom)


class NewClass(BaseModel):
    title: Name = "Class"
    pupils: Names = []
    numbers: Annotated[int, Field(ge=0, le=tournament.MAX_ENTRANTS)] = 0
    """How many pupils to know by number alone."""

    def build(self) -> Classroom:
        room = Classroom(title=self.title)
        room.admit([*self.pupils, *numbered(self.numbers, "Pupil")], "open", here=True)
        return room


@command()
def add_pupils(room: Classroom, call: Call, names: Names) -> None:
    """During a lesson they count as absent until marked here, which seats them."""
    room.admit(names, "open", here=not room.lesson)


@command()
def mark(room: Classroom, call: Call, player: Number, here: bool) -> None:
    """Mark a pupil here or absent. During a lesson, that gives or frees a seat if it can."""
    pupil = room.person(player)
    if room.lesson and here != pupil.here:
        (room.seat_late if here else room.unseat)(pupil, call.house)
        room.restack(call.house)
    pupil.here = here


@command()
def remove(room: Classroom, call: Call, player: Number) -> None:
    mark(room, call, player, here=False)
    room.people.remove(room.person(player))
    room.answers.pop(player, None)
    room.predictions.pop(player, None)
    call.house.unbind(room, player)


@command()
def end(room: Classroom, call: Call) -> None:
    """End the lesson. Its games and predictions are deleted; the class list stays."""
    for heat in room.tables:
        call.house.delete(heat.code)
    room.answers = {} if room.rewarding else room.answers
    room.lesson, room.tables, room.trail, room.predictions, room.hands = None, [], [], {}, {}
    room.paused = room.compared = False


@command()
def begin(
    room: Classroom,
    call: Call,
    activity: Activity,
    dice: Word | None = None,
    older: bool = False,
    answer_first: bool = False,
    one_table: bool = False,
) -> None:
    """Split those who are here into tables, or for the reward game perhaps seat them at one."""
    if room.lesson:
        raise RuleError("End the present lesson first.")
    pupils, room.dice = room.present, Rules(dice=dice or room.dice).dice
    tournament.check_field(len(pupils), "lesson")
    if one_table and (activity != "reward" or len(pupils) > MAX_SEATS):
        raise RuleError(f"Only the reward game is played at one table, of {MAX_SEATS} at most.")
    room.lesson = Lesson(
        activity=activity, older=older, answer_first=answer_first, held=activity == "reward"
    )
    seated = tournament.draw(pupils, call.house.pick)
    if one_table:
        seated = [[pupil for table in seated for pupil in table]]
    for number, people in enumerate(seated, 1):
        table = room.open_table(call.house, f"Table {number}", people, room.rules)
        table.lesson = room.lesson.model_copy()
        room.tables.append(ClassHeat(code=table.code, members=[pupil.id for pupil in people]))
    room.restack(call.house)


@command()
def start_all(room: Classroom, call: Call) -> None:
    pause_all(room, call, paused=False)
    for heat in room.tables:
        if heat.status == "lobby" and not heat.on_paper:
            table_at(call.house, heat.code).deal(call.house)


@command()
def play_again(room: Classroom, call: Call) -> None:
    """Deal another game at every table that has finished."""
    pause_all(room, call, paused=False)
    for heat in room.tables:
        if heat.status == "finished":
            rematch(table_at(call.house, heat.code), call)


@command()
def finish_begun(room: Classroom, call: Call) -> None:
    """Play out the games under way. A table that has not begun may be using real dice."""
    for heat in room.tables:
        if heat.status in ("playing", "paused"):
            finish(room, call, heat.code)


@command()
def pause_all(room: Classroom, call: Call, paused: bool = True) -> None:
    room.paused = paused
    for heat in room.tables:
        table = table_at(call.house, heat.code)
        table.hold(paused, call.house)
        if table.lesson:
            table.lesson.held = paused or room.rewarding


def _check_option(room: Classroom, question: str, option: str) -> None:
    if not room.lesson or room.compared:
        raise RuleError("It is not the time for predictions.")
    if not any(
        each.id == question and option in each.options
        for each in probability.questions(room.rules, Tally())
    ):
        raise RuleError("That is not one of the choices.")


@command(Who.MEMBER)
def predict(room: Classroom, call: Call, question: Word, option: Word) -> None:
    _check_option(room, question, option)
    room.predictions.setdefault(room.person(call.member).id, {})[question] = option


@command()
def count_hands(room: Classroom, call: Call, question: Word, option: Word, hands: Count) -> None:
    _check_option(room, question, option)
    room.hands.setdefault(question, {})[option] = hands


@command()
def compare(room: Classroom, call: Call, shown: bool = True) -> None:
    """Show the true answers beside the class's own."""
    room.compared = shown


@command()
def hand_in(
    room: Classroom,
    call: Call,
    table: Word,
    faces: dict[Word, Count],
    rolls: Count | None = None,
    winning_seat: Count | None = None,
    full_turns: Count = 0,
    all_dots: Count = 0,
    chips_lost: Count = 0,
) -> None:
    """One game's totals from a table with real dice. Seats count from whoever started."""
    heat = room.heat(table)
    assert isinstance(heat, ClassHeat)
    tally, size = Tally(faces, full_turns, all_dots, chips_lost), len(heat.members)
    chances = probability.face_chances(room.rules)
    for face in faces:
        if face not in chances or (faces[face] and not chances[face]):
            raise RuleError(f"These dice have no {FACE_WORDS.get(face, 'such face')}.")
    if len(heat.handed_in) >= MOST_HANDED_IN:
        raise RuleError(f"A table can hand in at most {MOST_HANDED_IN} games.")
    if not tally.dice and not rolls:
        raise RuleError("There is nothing on this tally.")
    if (rolls is None) != (winning_seat is None):
        raise RuleError("For a finished game, give both the rolls and the winning seat.")
    if winning_seat is not None and not 1 <= winning_seat <= size:
        raise RuleError(f"This table's seats are 1 to {size}.")
    if rolls and tally.dice and not rolls <= tally.dice <= MAX_DICE * rolls:
        raise RuleError(f"{rolls} rolls cannot make {tally.dice} faces: a roll makes one to three.")
    losing = full_turns - all_dots
    if not 0 <= losing <= chips_lost <= MAX_DICE * losing:
        raise RuleError("The counts for turns of three dice do not fit together.")
    ending = Ending(size, rolls, winning_seat) if rolls and winning_seat else None
    heat.handed_in.append(Played(tally=tally, ending=ending))
    room.trail = probability.traced(room.trail, room.tally)


@command()
def take_back(room: Classroom, call: Call, table: Word) -> None:
    """Withdraw the last tally that a table handed in."""
    heat = room.heat(table)
    assert isinstance(heat, ClassHeat)
    del heat.handed_in[-1:]
    room.trail = probability.traced(room.trail, room.tally)


@command()
def reward(room: Classroom, call: Call, player: Number, correct: bool = True) -> None:
    """Count a correct answer, or with `correct` false take one back."""
    earned = room.answers.get(room.person(player).id, 0)
    room.answers[player] = max(0, earned + (1 if correct else -1))
    room.restack(call.house, player)


@command()
def set_reward(room: Classroom, call: Call, base: Chips, most: Chips) -> None:
    room.base, room.most = base, max(base, most)
    room.restack(call.house)

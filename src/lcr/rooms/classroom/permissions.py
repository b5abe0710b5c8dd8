"""Who may send each of a class's commands, and when. The rest are the teacher's, at any time."""

from lcr.contests.tournament import check_field
from lcr.game.errors import RuleError
from lcr.language import t
from lcr.rooms.classroom.state import Classroom, LessonTable
from lcr.rooms.multi_table import NO_SUCH_TABLE
from lcr.rooms.people import HOST
from lcr.rooms.permission import Permission

MOST_WORKSHEET_GAMES = 50


def begin(room: Classroom, permission: Permission) -> None:
    permission.only_host()
    if room.lesson:
        raise RuleError(t("End the present lesson first."))
    check_field(len(room.present), "lesson")


def _check_predicting(room: Classroom) -> None:
    if not room.lesson or room.compared:
        raise RuleError(t("It is not the time for predictions."))


def predict(room: Classroom, permission: Permission) -> None:
    _check_predicting(room)
    permission.refuse({HOST: t("Only pupils predict. The teacher can count hands.")})


def count_hands(room: Classroom, permission: Permission) -> None:
    permission.only_host()
    _check_predicting(room)


def keep_for_worksheet(room: Classroom, permission: Permission) -> None:
    def check_has_played(child: LessonTable) -> None:
        if not any(game.ending for game in child.games.values()):
            raise RuleError(t("That table has not finished a game on a screen."))

    permission.only_host()
    if len(room.worksheet_numbers) >= MOST_WORKSHEET_GAMES:
        raise RuleError(
            t("A class keeps at most {most} games. Delete an old one.", most=MOST_WORKSHEET_GAMES)
        )
    tables = {child.code: child for child in room.tables}
    permission.check_subject(tables, check_has_played, t(NO_SUCH_TABLE))

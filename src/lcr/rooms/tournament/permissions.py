"""Who may send each of a tournament's commands, and when."""

from lcr.contests.tournament import check_field
from lcr.game.errors import RuleError
from lcr.language import t
from lcr.rooms.multi_table import NO_SUCH_TABLE
from lcr.rooms.people import HOST
from lcr.rooms.permission import Permission
from lcr.rooms.tournament.attendance import arrival_check
from lcr.rooms.tournament.state import RoundTable, Tournament


def check_not_abandoned(tournament: Tournament) -> None:
    if tournament.abandoned:
        raise RuleError(t("The tournament has been abandoned."))


def _check_not_won(tournament: Tournament) -> None:
    if tournament.champion:
        raise RuleError(t("The tournament is over."))


def _tables(tournament: Tournament) -> dict[str, RoundTable]:
    return {child.code: child for child in tournament.current_tables}


def _check_not_empty(child: RoundTable) -> None:
    if not child.members:
        raise RuleError(t("Nobody is at that table."))


def set_rules(tournament: Tournament, permission: Permission) -> None:
    permission.only_host()
    if tournament.rounds:
        raise RuleError(t("The rules are fixed once the draw is made."))


def join(tournament: Tournament, permission: Permission) -> None:
    permission.only_newcomers()
    check_not_abandoned(tournament)


def check_in(tournament: Tournament, permission: Permission) -> None:
    permission.only_host()
    check_not_abandoned(tournament)
    permission.check_player(tournament, arrival_check(tournament))


def leave(tournament: Tournament, permission: Permission) -> None:
    permission.refuse({HOST: t("The organiser takes a guest out with remove.")})
    check_not_abandoned(tournament)


def draw(tournament: Tournament, permission: Permission) -> None:
    permission.only_host()
    check_not_abandoned(tournament)
    _check_not_won(tournament)
    for number, child in enumerate(tournament.current_tables, 1):
        if not child.decided:
            raise RuleError(t("Table {number} has no winner yet.", number=number))
    if not tournament.rounds:
        check_field(len(tournament.present))
    elif not tournament.still_in():
        raise RuleError(t("Nobody is left to play on. Abandon the tournament to end it."))


def report(tournament: Tournament, permission: Permission) -> None:
    check_not_abandoned(tournament)
    not_begun = [child for child in tournament.current_tables if child.status == "lobby"]
    own = {member: child.code for child in not_begun for member in child.members}
    permission.only([HOST], t("Only the organiser can set this table's result now."), own)
    permission.check_subject(_tables(tournament), _check_not_empty, t(NO_SUCH_TABLE))


def reopen(tournament: Tournament, permission: Permission) -> None:
    def check_reported(child: RoundTable) -> None:
        if not child.reported:
            raise RuleError(t("No result has been reported for that table."))

    permission.only_host()
    check_not_abandoned(tournament)
    permission.check_subject(_tables(tournament), check_reported, t(NO_SUCH_TABLE))


def remove_table(tournament: Tournament, permission: Permission) -> None:
    def check_never_came(child: RoundTable) -> None:
        _check_not_empty(child)
        if child.status != "lobby":
            raise RuleError(t("That table has begun, so remove its guests one by one."))

    permission.only_host()
    check_not_abandoned(tournament)
    permission.check_subject(_tables(tournament), check_never_came, t(NO_SUCH_TABLE))


def side_game(tournament: Tournament, permission: Permission) -> None:
    permission.refuse({HOST: t("Side games are for guests.")})
    still_in = tournament.people if tournament.stage == "check-in" else tournament.still_in()
    members = [person.id for person in still_in]
    permission.refuse(dict.fromkeys(members, t("You are still in the tournament.")))


def abandon(tournament: Tournament, permission: Permission) -> None:
    permission.only_host()
    _check_not_won(tournament)

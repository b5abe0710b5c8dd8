"""The fractions sheet: one heap of chips, measured against different wholes."""

from fractions import Fraction
from math import ceil

from lcr.classroom.notation import division, to_places
from lcr.classroom.worksheets.excerpt import Excerpt, pot
from lcr.classroom.worksheets.parts import Bar, DataTable, Exercise, Pages, Section, show_reduction
from lcr.game.match import Match
from lcr.language import t, t_plural
from lcr.language.formats import with_percent_sign

MOST_PARTS = 30
MOST_TURNS = 8


def has_fraction_above_one(match: Match) -> bool:
    """Whether the sheet's table shows somebody with more chips than at the start."""
    excerpt = Excerpt.of(match, MOST_TURNS)
    positions = excerpt.positions
    return any(
        game.held(seat) > positions[0].held(seat)
        for game in positions.values()
        for seat in excerpt.seats
    )


def pages(match: Match, older: bool) -> Pages:
    excerpt = Excerpt.of(match, MOST_TURNS)
    lowest = t("Give each fraction in its lowest terms.") if older else t("Simplify where you can.")
    questions = _questions(excerpt, older)
    read = Section(
        t("Read the game"),
        t("“All the chips” includes those in the pot.") + " " + lowest,
        [excerpt.table()],
        questions[:5],
    )
    return [[read], [Section(t("Go further"), questions=questions[5:]), _own_game(older)]]


def _share_exercise(name: str, text: str, chips: int, whole: int, wholes: int = 1) -> Exercise:
    bar = Bar(whole, chips, wholes) if whole * wholes <= MOST_PARTS else None
    if bar:
        text += " " + t("Shade it.")
    working = t_plural(
        "{count} chip, where the whole is {whole}: {fraction}.",
        "{count} chips, where the whole is {whole}: {fraction}.",
        chips,
        whole=whole,
        fraction=show_reduction(chips, whole),
    )
    if chips > whole:
        working += " " + t("A fraction can be more than 1.")
    return Exercise(name, text, str(Fraction(chips, whole)), working, bar)


def _questions(excerpt: Excerpt, older: bool) -> list[Exercise]:
    positions, deal = excerpt.positions, excerpt.positions[0]
    turns = list(positions)[1:]

    def own(moment: tuple[int, int]) -> Fraction:
        """What a seat holds after a turn, as a fraction of its starting chips."""
        turn, seat = moment
        return Fraction(positions[turn].held(seat), deal.held(seat))

    def total(turn: int) -> int:
        return sum(positions[turn].chips) + pot(positions[turn])

    def of_starting_chips(name: str, turn: int, seat: int) -> Exercise:
        text = t(
            "After turn {turn}, what fraction of their starting chips does {name} have?",
            turn=turn,
            name=deal.name(seat),
        )
        held, whole = positions[turn].held(seat), deal.held(seat)
        return _share_exercise(name, text, held, whole, max(2, ceil(held / whole)))

    def in_the_pot(name: str, turn: int) -> Exercise:
        text = t("After turn {turn}, what fraction of all the chips is in the pot?", turn=turn)
        return _share_exercise(name, text, pot(positions[turn]), total(turn))

    moments = [(turn, seat) for turn in turns for seat in excerpt.seats]
    # Ask about one fraction above 1, if possible not a whole number, and one between 0 and 1.
    high = max(moments, key=lambda moment: (own(moment) > 1, own(moment) % 1 > 0, own(moment)))
    moments.remove(high)
    low = max(moments, key=lambda moment: 0 < own(moment) < 1)
    middle, last = turns[(len(turns) - 1) // 2], turns[-1]
    game, whole = positions[middle], total(middle)
    leader = max(excerpt.seats, key=game.held)
    name, held = deal.name(leader), game.held(leader)
    before, after = Fraction(pot(game), whole), Fraction(pot(positions[last]), total(last))
    questions = [
        _share_exercise(
            "share-start",
            t("At the start, what fraction of all the chips does {name} have?", name=name),
            deal.held(leader),
            total(0),
        ),
        of_starting_chips("own-low", *low),
        of_starting_chips("own-high", *high),
        _share_exercise(
            "share-player",
            t(
                "After turn {turn}, what fraction of all the chips does {name} have?",
                turn=middle,
                name=name,
            ),
            held,
            whole,
        ),
        in_the_pot("share-pot", middle),
        Exercise(
            "share-hands",
            t("After turn {turn}, what fraction of all the chips is not in the pot?", turn=middle),
            str(1 - before),
            t(
                "All the shares add up to one whole: 1 − {pot} = {rest}.",
                pot=before,
                rest=1 - before,
            ),
        ),
    ]
    if not older:
        return [*questions, in_the_pot("pot-end", last)]
    return [
        *questions,
        Exercise(
            "share-decimal",
            t(
                "After turn {turn}, what share of all the chips does {name} have as a decimal? "
                "Round to two places.",
                turn=middle,
                name=name,
            ),
            to_places(Fraction(held, whole), 2),
            t("{division}, to two places.", division=division(held, whole)),
        ),
        Exercise(
            "pot-percent",
            t(
                "After turn {turn}, what percentage of all the chips is in the pot? "
                "Round to a whole number.",
                turn=last,
            ),
            with_percent_sign(to_places(100 * after, 0)),
            t(
                "{division} × 100, to the nearest whole number.",
                division=division(pot(positions[last]), total(last)),
            ),
        ),
    ]


def _own_game(older: bool) -> Section:
    heads = [
        t("My turn"),
        t("My chips"),
        t("Fraction of my starting chips"),
        t("Fraction of all the chips"),
    ]
    heads += [t("As a decimal"), t("As a percentage")] if older else [t("Fraction in the pot")]
    return Section(
        t("Play your own game"),
        t(
            "I start with ______ chips. There are ______ chips in all. Fill in a row after each "
            "of your turns."
        ),
        [DataTable.blank(t("My game"), heads, range(1, 8))],
        prompts=[t("Which of your fractions could be more than 1? Which never could? Why?")],
    )

"""The probability sheet: predict, play, compare."""

from collections import Counter
from fractions import Fraction

from lcr.classroom.parts import to_places
from lcr.classroom.probability import all_dots
from lcr.classroom.worksheets.parts import Pages, Question, Section, Table, reducing
from lcr.classroom.worksheets.seats import seat_chances
from lcr.game.dice import CARDS, CENTRE, DOT, FACE_WORDS, LEFT, RIGHT, WILD
from lcr.game.events import Rolled
from lcr.game.match import Match
from lcr.game.rules import Rules


def pages(match: Match, older: bool) -> Pages:
    rules = match.game.rules
    hint = "Give each chance as a fraction" + (" in its lowest terms." if older else ".")
    return [
        [Section("Predict", hint, questions=[*_one(rules, older), *_three(rules, older)])],
        [_play(rules, older), _compare(match, older), _seats(rules)],
    ]


def _losing(rules: Rules) -> str:
    return LEFT + RIGHT + CENTRE + (WILD if rules.wild == "pot" else "")


def _chance(sides: str, faces: str) -> Fraction:
    return Fraction(sum(map(sides.count, faces)), len(sides))


def _one(rules: Rules, older: bool) -> list[Question]:
    sides, cards = rules.sides(""), rules.dice == CARDS
    act, things = ("draw one card", "cards") if cards else ("roll one die", "faces")

    def ask(name: str, words: str, faces: str) -> Question:
        ways = sum(map(sides.count, faces))
        return Question(
            name,
            f"You {act}. What is the chance that {words}?",
            str(_chance(sides, faces)),
            f"That is {ways} of the {len(sides)} {things}: {reducing(ways, len(sides))}.",
        )

    left = _chance(sides, LEFT)
    myth = Question(
        "one-in-four",
        "Sam says, “L, R, C and dot make four symbols, so L comes up 1 time in 4.” "
        "Is L really 1 in 4? Say how you know.",
        "Yes" if left == Fraction(1, 4) else "No",
        f"Count the {len(sides)} equally likely {things}, not the symbols. L is {left}.",
    )
    dot = [] if older else [ask("face-dot", "it shows a dot", DOT)]
    lose = ask("lose-one", "you lose a chip", _losing(rules))
    return [ask("face-L", "it shows L", LEFT), *dot, lose, myth]


def _three(rules: Rules, older: bool) -> list[Question]:
    cards, losing, throws = rules.dice == CARDS, _losing(rules), rules.throws(3)
    act = "draw three cards, putting none back" if cards else "roll three dice"
    each, (dots, product) = _chance(rules.sides(""), losing), all_dots(rules)
    lost = sum(chance * sum(map(throw.count, losing)) for throw, chance in throws.items())
    hint = "" if older else " Hint: multiply the chances of a dot first, second and third."
    questions = [
        Question(
            "chips-lost",
            f"You {act}. "
            + (
                "What is the expected number of chips that you lose in this turn?"
                if older
                else "On average, how many chips do you lose? Hint: add up the chance of losing "
                f"a chip for each {'card' if cards else 'die'}."
            ),
            str(lost),
            f"Each of the three loses a chip with chance {each}, and 3 × {each} = {lost}.",
        ),
        Question(
            "all-dots",
            f"You {act}. What is the chance of three dots?{hint}",
            str(dots),
            f"{product} = {dots}." + " Each card drawn leaves one fewer in the deck." * cards,
        ),
    ]
    if not older:
        return questions
    no_left = sum(chance for throw, chance in throws.items() if LEFT not in throw)
    keep = 1 - each
    return [
        *questions,
        Question(
            "some-L",
            f"You {act}. What is the chance of at least one L?",
            str(1 - no_left),
            f"The chance of no L in all three is {no_left}. Take that from 1.",
        ),
        Question(
            "first-seat",
            "Two players have one chip each. They take turns to "
            + ("draw one card from a full deck" if cards else "roll one die")
            + " until one of them loses their chip, and so the game. What is the chance that "
            "the player who starts wins?",
            str(keep / (1 + keep)),
            f"Call it p. The starter must keep the chip, and is then the second player, so "
            f"p = {keep} × (1 − p). That is less than 1/2, so the seats are not fair.",
        ),
    ]


def _faces(rules: Rules) -> dict[str, str]:
    return {face: word for face, word in FACE_WORDS.items() if face != WILD or rules.wild}


def _trials(rules: Rules, older: bool) -> int:
    return len(rules.sides("")) if rules.dice == CARDS else 60 if older else 30


def _play(rules: Rules, older: bool) -> Section:
    trials, left = _trials(rules, older), _chance(rules.sides(""), LEFT)
    act = "Draw one card" if rules.dice == CARDS else "Roll one die"
    again = ", putting it back and shuffling each time" * (rules.dice == CARDS)
    heads = ["Symbol", "My prediction", "Tally", "Total", f"Fraction of {trials}"]
    return Section(
        "Play",
        f"{act} {trials} times{again}. Write your predictions first, then keep a tally.",
        [Table.blank("My results", heads, _faces(rules).values())],
        [
            Question(
                "expected-L",
                f"How many times would you expect L in {trials} tries?",
                str(trials * left),
                f"{left} of {trials}. Real tallies will often be a little above or below this.",
            )
        ],
    )


def _seats(rules: Rules) -> Section:
    truth = [["Chance of winning", *seat_chances(rules.dice)]]
    caption = "Is every seat fair? The true chances in the basic game, with three chips each"
    return Section(
        "Is every seat fair?",
        "Play in threes, with three chips each. Seat 1 always starts. Tally the class’s winners.",
        [Table.blank("Our winners", ["Seat", "Tally", "Total"], (1, 2, 3))],
        solved=[Table(caption, ["Seat (1 starts)", "1", "2", "3"], truth)],
    )


def _compare(match: Match, older: bool) -> Section:
    rules, seen = match.game.rules, Counter[str]()
    for _, events in match.retold():
        seen.update("".join(event.faces for event in events if isinstance(event, Rolled)))
    faces, total = _faces(rules), seen.total()
    share, left = Fraction(seen[LEFT], total), _chance(rules.sides(""), LEFT)
    row: list[str | int] = ["Times seen", *(seen[face] for face in faces), total]
    return Section(
        "Compare",
        figures=[Table("The symbols in one game", ["Symbol", *faces.values(), "All"], [row])],
        questions=[
            Question(
                "seen-L",
                "What was the relative frequency of L in this game? Give a fraction."
                if older
                else "What fraction of all the symbols in this game were L?",
                str(share),
                f"L came up {seen[LEFT]} out of {total}: {reducing(seen[LEFT], total)}.",
            ),
            Question(
                "seen-against-chance",
                "Did L come up more often than expected, less often, or the same?",
                "More" if share > left else "Less" if share < left else "The same",
                f"Expect {left} of {total}, or about {to_places(left * total, 1)}. The more "
                "results you pool, the closer the share of L tends to be to its chance.",
            ),
        ],
        prompts=["Add up the tallies of the whole class. What do you notice about L?"],
    )

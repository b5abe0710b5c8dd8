"""A past game as the scenes that a screen steps through."""

from lcr.game.record import read_record
from lcr.game.stream import fingerprint
from lcr.rooms.room import Shown
from lcr.rooms.table_view import Scene, moment, scene

PAGE = 500


class Replay(Shown):
    scenes: list[Scene]
    total: int
    seed: str
    fingerprint: str


def show_replay(record: str, start: int) -> Replay:
    """Up to `PAGE` scenes from number `start`; the deal is scene 0."""
    match, scenes, total = read_record(record), [], 0
    for total, (game, events) in enumerate(match.retold(), 1):
        if start < total <= start + PAGE:
            news = moment(game, events).model_copy(update={"n": total})
            scenes.append(Scene(**scene(game), events=[news]))
    seed = match.stream.seed
    return Replay(scenes=scenes, total=total, seed=str(seed), fingerprint=fingerprint(seed))

import asyncio
import secrets
from contextlib import closing

import pytest

from lcr.rooms.table import Table
from lcr.service.bunching import Bunches, Roll, settle
from lcr.service.threads import Threads


def roll(device, **needs):
    body = {"id": secrets.token_hex(8), "type": "roll", "seen": device.room.version} | needs
    return Roll(device.code, device.token, Table.commands.model("roll").model_validate(body))


@pytest.fixture
def hosts(table):
    hosts = [table("Ana", "Ben", chips=9) for _ in range(3)]
    for host in hosts:
        host.send("start")
    return hosts


def test_a_bunch_settles_its_plain_rolls_and_leaves_the_rest_untouched(desk, hosts, table):
    one, two, three = hosts
    ending = table("Ana", "Ben", chips=1, dice="CCCCCC")
    ending.send("start")
    rolls = [roll(one), roll(one), roll(two.stranger()), roll(three, seen=0), roll(ending)]
    first, *others = settle(desk, rolls)
    assert first.view == desk.look(one.code).view
    assert others == [None] * 4
    assert [host.view.rolls for host in (*hosts, ending)] == [1, 0, 0, 0]


def test_a_bunched_roll_is_logged_and_has_its_receipt(desk, hosts):
    rolls = [roll(host, id="same") for host in hosts]
    assert all(settle(desk, rolls))
    for host in hosts:
        assert host.send("roll", id="same").rolls == 1
        assert host.send("undo").rolls == 0


def test_a_change_between_the_read_and_the_commit_is_not_overwritten(desk, hosts, monkeypatch):
    save = desk.database.save_if_next

    def overtaken(changes):
        hosts[0].send("pause")
        return save(changes)

    monkeypatch.setattr(desk.database, "save_if_next", overtaken)
    assert [bool(done) for done in settle(desk, list(map(roll, hosts)))] == [False, True, True]
    assert (hosts[0].view.status, hosts[0].view.rolls) == ("paused", 0)


def test_an_id_sent_again_for_a_new_turn_hands_back_its_whole_bunch(desk, hosts):
    hosts[0].send("roll", id="old")
    rolls = [roll(host, id="old") for host in hosts]

    async def together():
        with closing(Threads(1)) as threads:
            bunches = Bunches(desk, threads)
            return await asyncio.gather(*map(bunches.offer, rolls), bunches.work())

    assert asyncio.run(together())[:3] == [None] * 3
    assert [host.view.rolls for host in hosts] == [1, 0, 0]

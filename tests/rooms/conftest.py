from contextlib import closing

import pytest

from hosting import Clock, Device
from lcr.rooms.seating import NewTable
from lcr.service.desk import Desk
from lcr.store.database import Database


@pytest.fixture
def desk():
    with closing(Database("sqlite:///lcr.sqlite")) as database:
        yield Desk(database, Clock())


@pytest.fixture
def table(desk):
    def make(*players, first=1, **plan):
        return Device.open(desk, NewTable(players=players, first=first, **plan))

    return make

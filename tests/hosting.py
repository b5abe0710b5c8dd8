"""Rooms on a real database but with no HTTP, and a clock that the test moves."""

import secrets


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


class Device:
    def __init__(self, desk, code, token):
        self.desk, self.code, self.token = desk, code, token

    @classmethod
    def open(cls, desk, plan):
        return cls(desk, *desk.open(plan.build()))

    @property
    def room(self):
        return self.desk.look(self.code).room

    @property
    def view(self):
        return self.room.view()

    def at(self, code):
        return Device(self.desk, code, self.token)

    def send(self, type, **needs):
        room = self.room
        body = {"id": secrets.token_hex(8), "type": type, "seen": room.version, **needs}
        command = room.commands.model(type).model_validate(body)
        return self.desk.command(self.code, room.kind, self.token, command)[0].room.view()

    def stranger(self):
        return Device(self.desk, self.code, secrets.token_urlsafe(18))

    def phone(self, name):
        phone = self.stranger()
        phone.send("join", name=name)
        return phone

    def wait(self, seconds):
        self.desk.clock.now += seconds
        self.desk.wake(self.code)
        return self.view

    def throw(self, *throws):
        for faces in throws:
            view = self.send("roll", faces=faces)
        return view

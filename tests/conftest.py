import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from lcr.terminal.main import run
from serving import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test reads or writes the real user's data, or depends on their terminal."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("LCR_DB", "FORCE_COLOR", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "80")


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run a command line in this process."""

    def command(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        stdout = sys.stdout
        code = run([str(argument) for argument in arguments])
        sys.stdout = stdout
        return Outcome(code, *capsys.readouterr())

    return command


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for the tests that leave it running. Its public address is only ever shown."""
    db = f"sqlite:///{tmp_path_factory.mktemp('server')}/lcr.sqlite"
    with Server(db, "--public-url", "http://192.168.1.20:8000") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    with Server(f"sqlite:///{tmp_path}/lcr.sqlite") as running:
        yield running


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("CI allows no skipped tests.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

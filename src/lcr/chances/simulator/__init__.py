"""Playing a position out very many times, with automatic seats making every choice."""

from lcr.chances.simulator.running import run
from lcr.chances.simulator.tally import Tally

__all__ = ["Tally", "run"]

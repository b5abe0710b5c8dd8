"""Exact chances and lengths, from any position, with automatic seats making the choices."""

from lcr.chances.exact.sizing import Job, size_up
from lcr.chances.exact.solution import Solution
from lcr.chances.exact.solving import solve

__all__ = ["Job", "Solution", "size_up", "solve"]

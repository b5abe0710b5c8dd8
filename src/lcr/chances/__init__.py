"""Chances and game length: solved exactly, or simulated."""

"""Lessons, worksheets, the reward game and class statistics."""

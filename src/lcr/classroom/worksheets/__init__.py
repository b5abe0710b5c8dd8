"""Printable worksheets with their answer keys, worked out from the dice in use."""

from lcr.classroom.worksheets.making import worksheet
from lcr.classroom.worksheets.parts import Level, Question, Topic, Worksheet
from lcr.classroom.worksheets.printing import STYLE, as_html, as_text

__all__ = ["STYLE", "Level", "Question", "Topic", "Worksheet", "as_html", "as_text", "worksheet"]

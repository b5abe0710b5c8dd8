"""Rosters in; spreadsheets and plots out, from plain rows."""

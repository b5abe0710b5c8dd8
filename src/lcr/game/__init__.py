"""The rules: a state and an action give a new state and events. No I/O, no dependencies."""

"""The one place that loads, applies, commits and publishes."""

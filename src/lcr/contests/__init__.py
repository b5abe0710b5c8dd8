"""Several games: the series, the tournament and the ledger."""

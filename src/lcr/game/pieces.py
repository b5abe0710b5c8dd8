"""What a game is played with, in words."""

from lcr.language import cached_per_language, t_context, t_later, t_plural

PIECES = {"chips": "chip", "bills": "bill", "coins": "coin", "sweets": "sweet"}
"""What a game may be played with, and the name that data gives one of them."""
PIECE_LABELS = {
    "chips": t_later("Chips"),
    "bills": t_later("Bills"),
    "coins": t_later("Coins"),
    "sweets": t_later("Sweets"),
}


def count_pieces(pieces: str, count: int) -> str:
    """As in "3 sweets"."""
    match pieces:
        case "bills":
            return t_plural("{count} bill", "{count} bills", count)
        case "coins":
            return t_plural("{count} coin", "{count} coins", count)
        case "sweets":
            return t_plural("{count} sweet", "{count} sweets", count)
        case _:
            return t_plural("{count} chip", "{count} chips", count)


@cached_per_language
def piece_words(pieces: str) -> dict[str, str]:
    """The places {piece}, {a_piece} and {pieces}, for any sentence that needs some of them."""
    words = {
        "chips": (
            t_context("piece", "chip"),
            t_context("piece", "a chip"),
            t_context("piece", "chips"),
        ),
        "bills": (
            t_context("piece", "bill"),
            t_context("piece", "a bill"),
            t_context("piece", "bills"),
        ),
        "coins": (
            t_context("piece", "coin"),
            t_context("piece", "a coin"),
            t_context("piece", "coins"),
        ),
        "sweets": (
            t_context("piece", "sweet"),
            t_context("piece", "a sweet"),
            t_context("piece", "sweets"),
        ),
    }
    return dict(zip(("piece", "a_piece", "pieces"), words[pieces], strict=True))

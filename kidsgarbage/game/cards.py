"""Cards, and the one-line notation for them. Suits never matter, so a card is its rank."""

from collections.abc import Iterable

Card = int
JACK, QUEEN, KING, JOKER = 11, 12, 13, 14
NUMBERS = range(1, 11)
PICTURES = (JACK, QUEEN, KING)
ROW = 5

_LABELS = {n: str(n) for n in NUMBERS} | {JACK: "J", QUEEN: "Q", KING: "K", JOKER: "joker"}
_CARDS = {text: card for card, text in _LABELS.items()}


def label(card: Card | None) -> str:
    return "" if card is None else _LABELS[card]


def write_cards(cards: Iterable[Card | None]) -> str:
    """As in "1 2 ? K ?", where "?" is face down."""
    return " ".join(label(card) or "?" for card in cards)


def read_cards(text: str) -> tuple[Card | None, ...]:
    return tuple(None if word == "?" else _CARDS[word] for word in text.split())


def row_of(number: int) -> range:
    return NUMBERS[:ROW] if number <= ROW else NUMBERS[ROW:]

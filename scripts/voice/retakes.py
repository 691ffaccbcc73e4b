"""How to record the clips that the recogniser misheard when they were made the usual way."""

from typing import NamedTuple


class Take(NamedTuple):
    text: str
    speed: float = 0.9
    cut_out: bool = False
    """Said after a lead-in, which is then cut away."""
    early: int = 2
    """How many frames before its last sound's end it is cut. The sound runs ahead of its timing."""


_BETTER_CUT_OUT = (
    "Are you Lion?",
    "Are you Camel?",
    "Are you Whale?",
    "Are you Peacock?",
    "Are you Unicorn?",
    "Are you Kangaroo?",
    "Does four go in the top row or the bottom row?",
    "eagle.",
    "chicks.",
    "We need six.",
    "Look, geese!",
    "Count out nine.",
    "four more come.",
    "And around the bottom.",
)
_ENGLISH = {
    **{text: Take(text, 0.95, cut_out=True) for text in _BETTER_CUT_OUT},
    "You need six.": Take("You need six!", 0.85, cut_out=True),
    "You tapped ten.": Take("You tapped ten.", 0.8),
    "That's the eight spot.": Take("That's the eight spot!", 1.1, cut_out=True),
    "Look! This sky is all yours.": Take("Look! This sky is all yours.", 0.8),
    "Hooray! You filled your farm!": Take("Hooray! You filled your farm.", 0.85, cut_out=True),
    **{
        text: Take(text, 0.85, cut_out=True)
        for text in ("eight more come.", "Is there a carrot for every bunny?")
    },
    "eight are here.": Take("eight are here.", 0.75, cut_out=True),
    "dot.": Take("dot.", 1.2, cut_out=True),
}
_BETTER_SLOWER = (
    *("Abeja", "El pez", "El tigre", "Mira, cerditos!", "Mira, tractores!", "Toca aquí!"),
    *("Un cohete.", "Un globo.", "gusanos.", "monstruos.", "peces.", "tiene siete."),
)
_SPANISH = {
    **{text: Take(f"{text.rstrip('.!')}.", 0.85, cut_out=True) for text in _BETTER_SLOWER},
    **{
        name: Take(f"{name}!", 0.95, cut_out=True, early=3)
        for name in ("Cohete", "El trébol", "Pavo real")
    },
    **{name: Take(f"{name}.", 1.1, cut_out=True, early=3) for name in ("Monito", "El monito")},
    "La jirafa": Take("La jirafa!", 0.8, cut_out=True),
    **{
        f"Pusiste {number} cartas!": Take(f"¡Pusiste {number} cartas!", 0.95, cut_out=True)
        for number in ("dos", "tres", "cuatro", "seis", "siete", "ocho", "diez")
    },
    **{
        text: Take(f"¡{text}", 0.85, cut_out=True)
        for text in ("Mira, planetas!", "Mira, telescopios!", "Lo lograste! ¡Ganaste!")
    },
    **{
        text: Take(text, 0.85, cut_out=True)
        for text in (
            *("Se van tres.", "Se van seis.", "Me diste diez.", "Quedan nueve sin pareja."),
            *("Ahora tú y yo.", "Una curva arriba.", "Empieza en el uno."),
            *("Toca cada uno para que entre.", "Toca cada una para que entre."),
        )
    },
    **{text: Take(text, 0.8) for text in ("Se va una.", "Se van cinco.", "Primero un uno.")},
    "¿Tu animal es la rana?": Take("¿Tu animal es la rana?", 1.0, cut_out=True),
    "Se van ocho.": Take("¡Se van, ocho!", 0.95, cut_out=True),
    "seis,": Take("seis.", 1.2, cut_out=True),
    "diez,": Take("diez.", 1.2, cut_out=True),
    "Saca una carta.": Take("Saca una carta.", 0.8),
    "Mira, tiburones!": Take("¡Mira, tiburones!", 1.0),
    "Te falta el seis.": Take("Te falta el seis.", 0.95, cut_out=True),
    "¿Dónde va mi uno?": Take("¿Dónde va mi uno?", 0.8),
    "y le quitas siete.": Take("y le quitas, siete."),
    # The voice makes this ñ a hard sound.
    "Muñeco de nieve": Take("Munieco de nieve.", cut_out=True),
    "El muñeco de nieve": Take("El munieco de nieve."),
}

RETAKES = {"en": _ENGLISH, "es": _SPANISH}

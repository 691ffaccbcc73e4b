"""The languages. Each has a catalogue in `tutor/lines/`, and a `.po` file in `translations/`."""

LANGUAGES = {"en": "English", "es": "Español"}
"""By code, each with its name for itself."""

ENGLISH = "en"


def N_(message: str) -> str:
    """Marks a message that is written here and translated where it is shown."""
    return message

"""The languages. Each has a catalogue in `speech/lines/`, and a `.po` file in `translations/`."""

LANGUAGES = {"en": "English", "es": "Español"}
"""By code, each with its name for itself."""

ENGLISH = "en"


class Message(str):
    """English, for the command and the logs, that remembers its parts for a page to translate."""

    pattern: str
    values: dict[str, object]


def N_(pattern: str, **values: object) -> str:
    """Marks a message that is written here and translated where it is shown."""
    message = Message(pattern % values if values else pattern)
    message.pattern, message.values = pattern, values
    return message

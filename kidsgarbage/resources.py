"""Where `templates/` and `static/` are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package. A checkout has them beside it.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

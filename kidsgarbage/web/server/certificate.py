"""The certificate for the grown-ups' pages. Nobody vouches for it, so a browser warns of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from werkzeug.serving import make_ssl_devcert

from ...store import access, scratch
from ...store.folder import DataFolder


@contextmanager
def certificate_file(folder: DataFolder) -> Iterator[Path]:
    """With its key. It is kept with the other secrets, but Python loads one only from a file."""
    with scratch.directory(folder.path) as directory:
        with folder.access.write() as db:
            if not (text := access.secret(db, "certificate")):
                made = make_ssl_devcert(f"{directory}/new", "kidsgarbage.local")
                text = "".join(Path(part).read_text() for part in made)
                access.keep_certificate(db, text)
        path = directory / "certificate.pem"
        path.write_text(text)
        yield path

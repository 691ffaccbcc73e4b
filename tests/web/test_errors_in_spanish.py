"""A page gives an error in its reader's language, and the command and the logs keep English."""

import errno
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO

import pytest

from kidsgarbage.store import children
from tests.support.serving import served
from tests.support.visitor import AppVisitor

SPANISH = {"Accept-Language": "es-MX"}
FULL = "La computadora donde funciona el juego no puede guardar: su disco está lleno."


@pytest.fixture
def reader(teacher, robins):
    teacher.get("/language/es")
    teacher.read("/grownups/children")
    return teacher


def failing_with(error):
    def fail(*args, **options):
        raise error

    return fail


@pytest.mark.parametrize(
    ("path", "form", "fields", "sentence"),
    [
        (
            "children",
            "#add-child",
            {"name": "x" * 41},
            "Un nombre puede tener hasta 40 caracteres.",
        ),
        ("children", "#add-child", {"name": "Ana", "level": "9"}, "entero del 0 al 7."),
        ("children", "#import", {"names": "Ana\n" * 2001}, "de 2000 filas. Guarde solo su grupo"),
        ("children/1/edit", "[action$=edit]", {"animal": "yeti"}, "Elija uno de los animales"),
        ("classes/2/edit", "[action$=edit]", {"rounds": "0"}, "rondas debe ser un número entero"),
        ("new-game", "#new-game", {"seat": "guest", "kings": "flip"}, "hace falta otro jugador"),
        ("new-game", "#new-game", {"seat": ["guest"] * 9}, "como máximo 8 asientos"),
        ("tablets", "[action$=pin]", {"new_pin": "135792"}, "no coinciden. No se cambió el PIN."),
        ("data", "[action$=restore]", {"files": {"backup": BytesIO(b"x")}}, "está dañado o no es"),
        ("children", "#add-child", {"csrf_token": "old"}, "Ese formulario ya no era válido"),
        ("children", "#add-child", {"name": "x" * 70_000}, "supera el límite de 64 KB"),
    ],
)
def test_a_refusal_is_in_spanish(reader, path, form, fields, sentence):
    reader.get(f"/grownups/{path}")
    assert sentence in reader.submit(form, **fields).alert


def test_a_name_in_an_error_is_neither_translated_nor_a_format_nor_markup(reader):
    reader.submit("#import", names="Data\n<i>%(why)s")
    for names, quoted in ((["", "Ana"], "Data"), (["Ana", ""], "<i>%(why)s")):
        assert reader.submit("#preview", confirm="yes", row_name=names).alert == (
            f"No se agregó nada, a causa de “{quoted}”. El nombre está vacío. Escriba un nombre."
        )


def test_werkzeugs_own_errors_are_in_our_words(site, reader, monkeypatch):
    page = reader.get("/grownups/tablets/pin")
    assert (page.status, page.alert[:30]) == (405, "La aplicación no puede atender")
    site.app.testing = False
    monkeypatch.setattr(children, "every", failing_with(ZeroDivisionError()))
    page = reader.get("/grownups/children")
    assert (page.status, page.alert[:27]) == (500, "Algo falló en la aplicación")


def test_too_many_guesses_are_refused_in_spanish_before_pairing(site):
    stranger = AppVisitor(site.app)
    stranger.get("/pair")
    alerts = [stranger.submit("form", headers=SPANISH, code="NO").alert for _ in range(11)]
    assert alerts[0] == "Ese no es el código de vinculación."
    assert alerts[-1].startswith("Demasiados intentos fallidos.")


def test_a_full_disk_is_spanish_on_the_page_and_english_in_the_log(reader, monkeypatch, caplog):
    monkeypatch.setattr(children, "add", failing_with(OSError(errno.ENOSPC, "No space")))
    page = reader.submit("#add-child", name="Ana")
    assert (page.status, page.alert[: len(FULL)]) == (507, FULL)
    assert "can’t save: its disk is full" in caplog.text


def test_one_stored_trouble_reaches_each_reader_in_their_language(site, reader, monkeypatch):
    denied = OSError(errno.EACCES, "Permission denied")
    monkeypatch.setattr(type(site.folder.copies), "keep_daily", failing_with(denied))
    site.services.upkeep.catch_up()
    assert reader.get("/grownups/data").alert.endswith("usar un archivo: permiso denegado.")
    assert site.visitor().read("/grownups/data").alert.endswith("use a file: Permission denied.")


def test_a_request_that_is_too_large_is_refused_unread_in_spanish(site):
    with served(site) as port, closing(HTTPConnection("127.0.0.1", port, timeout=10)) as client:
        client.request("POST", "/pair", headers={"Content-Length": 10**9} | SPANISH)
        assert "Esa solicitud supera el límite de 64 KB." in client.getresponse().read().decode()


def test_the_home_screens_name_is_in_spanish(reader):
    assert reader.client.get("/manifest.webmanifest").json["name"] == "Basura"

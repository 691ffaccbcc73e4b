"""Reading a class list, and answering its preview."""

from datetime import date
from io import BytesIO

from kidsgarbage import roster

TODAY = date(2026, 9, 21)


def read(source):
    return roster.read(source, TODAY)


def preview(visitor, file=None, **fields):
    visitor.read("/grownups/children")
    files = {} if file is None else {"roster": BytesIO(file)}
    return visitor.submit("#import", files=files, **fields)


def to_add(page):
    return [item["data-new-child"] for item in page.all("[data-new-child]")]


def confirm(visitor, **options):
    return visitor.submit("form:has(button[name=confirm])", confirm="yes", **options)


def classes_of(site):
    query = "SELECT children.name, classes.name FROM children JOIN classes ON classes.id = class_id"
    return dict(site.rows(query))


def names(site):
    return [name for (name,) in site.rows("SELECT name FROM children ORDER BY id")]

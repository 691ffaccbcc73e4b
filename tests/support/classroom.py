"""What a teacher sets for the first named class, and what its picker then shows."""


def change_class(teacher, **fields):
    teacher.read("/grownups/classes/2/edit")
    return teacher.submit("form[action$=edit]", **fields)


def ask_for_a_check(teacher, child):
    teacher.read(f"/grownups/children/{child}")
    teacher.submit("#check")


def pulse(visitor, page):
    """What that page is told when it asks whether its pictures have changed."""
    return visitor.get(page.one("[data-pulse]")["data-pulse"], **{"HX-Request": "true"})


def is_offered_a_chair(visitor, child):
    return visitor.get("/").one(f'.tile[value="{child}"]').has_attr("data-chair")

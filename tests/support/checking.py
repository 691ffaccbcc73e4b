"""Setting Pip's check and taking it, by the page's markup alone."""


def knows_all(table):
    return True


def knows_nothing(table):
    return False


def knows_to_five(table):
    return table["data-upto"] == "5"


def begin_check(teacher, visitor, child):
    """As far as its first item."""
    teacher.read(f"/grownups/children/{child}")
    teacher.submit("#check")
    assert visitor.pick(child).wait == "watch"
    return visitor.tap("next")


def answer(visitor, knows, until=lambda table: False):
    """Gives each item's form."""
    items = []
    while (page := visitor.page).wait == "answer" and not until(page.table):
        items.append(page.table)
        visitor.tap(page.right[0] if knows(page.table) else page.wrong[0])
    return items


def take_check(teacher, visitor, child, knows):
    begin_check(teacher, visitor, child)
    return answer(visitor, knows)


def steps(page):
    return " ".join(row["data-step"] for row in page.all("[data-strand][data-step]"))


def grown(page):
    return [row["data-strand"] for row in page.all("[data-grew]")]

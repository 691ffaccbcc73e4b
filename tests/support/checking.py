"""Setting Pip's check and taking it, by the page's markup alone."""


def knows_all(table):
    return True


def knows_nothing(table):
    return False


def knows_to_five(table):
    return table["data-upto"] == "5"


def begin_check(teacher, visitor, child, hears=True):
    """As far as its first scored item."""
    teacher.read(f"/grownups/children/{child}")
    teacher.submit("#check")
    assert visitor.pick(child).wait == "watch"
    return open_check(visitor, hears)


def open_check(visitor, hears=True):
    """From its welcome."""
    visitor.tap("next")
    answer(visitor, knows_all, until=lambda table: True, hears=hears)
    return visitor.page


def answer(visitor, knows, until=lambda table: False, hears=True):
    """Gives each scored item's form."""
    items = []
    while (page := visitor.page).wait == "answer":
        is_scored = page.table.has_attr("data-strand")
        if is_scored and until(page.table):
            break
        items += [page.table] * is_scored
        is_right = knows(page.table) if is_scored else hears
        visitor.tap(page.right[0] if is_right else page.wrong[0])
    return items


def take_check(teacher, visitor, child, knows):
    begin_check(teacher, visitor, child)
    return answer(visitor, knows)


def steps(page):
    return " ".join(row["data-step"] for row in page.all("[data-strand][data-step]"))


def grown(page):
    return [row["data-strand"] for row in page.all("[data-grew]")]

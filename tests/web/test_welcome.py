import pytest

from kidsgarbage.store import access
from tests.support.site import PIN
from tests.support.visitor import AppVisitor

CHOSEN = "13579246"


@pytest.fixture
def link(site):
    with site.folder.access.write() as db:
        return f"/welcome/{access.new_welcome(db)}"


@pytest.fixture
def parent(site, link):
    parent = AppVisitor(site.app)
    parent.get(link)
    return parent


def step(page):
    return page.text(".step [aria-current]")


def test_three_steps_lead_to_a_child_on_the_picker(parent):
    assert step(parent.page) == "A PIN"
    assert step(parent.choose_pin(CHOSEN)) == "Who plays"
    assert step(parent.submit("#add-child", name="Ada")) == "A tablet"
    assert parent.page.one("#allow-tablets")
    assert [*parent.get("/").picker] == ["Ada"]
    parent.add_child("Ben")
    assert parent.page.text("h1") == "Children"


def test_a_class_list_goes_by_way_of_its_preview(parent):
    parent.choose_pin(CHOSEN)
    parent.submit("#import", class_name="Robins", names="Cleo\nDev")
    assert step(parent.submit("main form", confirm="yes")) == "A tablet"
    assert [*parent.get("/").picker] == ["Cleo", "Dev"]


def test_a_double_click_at_each_step_leads_on_to_the_next(site, parent):
    cookie, first = site.app.config["SESSION_COOKIE_NAME"], parent.page
    before = parent.client.get_cookie(cookie).value
    parent.choose_pin(CHOSEN)
    parent.client.set_cookie(cookie, before)  # The browser drops the first reply.
    parent.client.delete_cookie(f"{cookie}-key", path="/grownups")
    second = parent.submit("form", page=first, new_pin=CHOSEN, again=CHOSEN)
    assert step(second) == "Who plays"
    for _ in range(2):
        assert step(parent.submit("#add-child", page=second, name="Ada")) == "A tablet"
    assert [*parent.get("/").picker] == ["Ada"]


def test_a_mistake_is_named_and_the_welcome_goes_on(parent):
    assert "6 to 20 digits" in parent.choose_pin("12345").alert
    assert "not the same" in parent.submit("form", new_pin=CHOSEN, again=PIN).alert
    parent.choose_pin(CHOSEN)
    assert parent.submit("#add-child", name=" ").alert
    assert step(parent.submit("#add-child", name="Ada")) == "A tablet"


def test_whoever_wanders_off_before_choosing_is_led_back(parent, link):
    parent.get("/")
    assert step(parent.get("/grownups")) == step(parent.get(link)) == "A PIN"


def choose_anyway(site, visitor):
    """Gives whether it worked."""
    before, token = site.secret("pin"), visitor.get("/").one("[name=csrf_token]")["value"]
    visitor.post("/welcome", {"csrf_token": token, "new_pin": "999999", "again": "999999"})
    return site.secret("pin") != before


def test_the_play_link_and_being_on_loopback_grant_nothing(site, link, visitor):
    for path in ("/welcome", "/welcome/guess", f"/welcome/{site.secret('link')}"):
        assert not visitor.get(path).one("[name=new_pin]")
    assert not choose_anyway(site, visitor)
    visitor.get(link)
    assert choose_anyway(site, visitor)


def test_the_link_works_once(site, link, parent, visitor):
    assert "has already been used" in AppVisitor(site.app).get(link).alert
    visitor.get(link)
    assert not choose_anyway(site, visitor)


def test_a_tablet_can_neither_use_the_link_nor_use_it_up(site, link, visitor):
    assert site.visitor("192.0.2.7").get(link).status == 404
    assert step(visitor.get(link)) == "A PIN"


@pytest.mark.parametrize("by", ["choosing one", "using the printed one"])
def test_the_welcome_dies_once_there_is_a_pin(site, link, parent, visitor, by):
    parent.choose_pin(CHOSEN) if by == "choosing one" else visitor.unlock()
    assert not parent.get(link).one("[name=new_pin]")
    assert not choose_anyway(site, parent)
    assert parent.page.one("[name=pin]")

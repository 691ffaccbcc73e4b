from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

from playwright.sync_api import Error

from tests.browser.tables import enrol, tile

TOUCHES = 2000
BURST = 100
SIZES = [(1024, 768), (768, 1024)]


class Monkey:
    def __init__(self, tablet):
        self.tablet, self.page, self.random = tablet, tablet.page, Random(6)
        self.size = SIZES[0]

    def point(self):
        return [self.random.randrange(side) for side in self.size]

    def act(self):
        habits = {self.touch: 90, self.slide: 3, self.slap: 6, self.rotate: 0.6, self.reload: 0.4}
        self.random.choices(list(habits), list(habits.values()))[0]()
        if self.random.random() < 0.25:
            self.tablet.pass_time(self.random.uniform(0.1, 1.5))

    def touch(self):
        self.tablet.touch(self.point())

    def slide(self):
        self.tablet.slide(self.point(), self.point())

    def slap(self):
        fingers = {finger: self.point() for finger in range(self.random.randint(2, 5))}
        self.tablet.fingers("Start", fingers, radius=self.random.choice([12, 90]))
        self.tablet.fingers("End", {})

    def rotate(self):
        self.size = self.size[::-1]
        self.page.set_viewport_size({"width": self.size[0], "height": self.size[1]})

    def reload(self):
        with suppress(Error):  # A touch on a link may be loading another page.
            self.page.reload()


def play_on(tablet, child):
    """From wherever the monkey left it, a child who taps pictures can get to their next move."""

    def tap_a_way_back():
        with suppress(Error):  # The page may be changing under the finger.
            for picture in (".way-back", "#check .yes", tile(child)):
                if tablet.sees(picture):
                    return tablet.touch(tablet.centre(picture))
            return tablet.table

    tablet.until(tap_a_way_back, ticking=1)
    table = tablet.until_table(lambda table: not table["busy"], ticking=1)
    if "heardOnly" not in table:
        tablet.play_one(table)


def test_a_monkey_breaks_nothing_and_never_gets_past_the_pin(new_tablet, site):
    tablet = new_tablet(moving=True)
    child, _ = enrol(site, "Ada", "Ben", class_name="Robins")
    tablet.freeze()
    tablet.ticks_after_a_tap = 0.2  # A scene waits for the words of the things touched.
    tablet.speak_quickly()
    tablet.unlock("/grownups/children")
    tablet.page.get_by_role("link", name="Back to play").tap()
    tablet.page.wait_for_selector(".picker")
    responses = []
    tablet.page.on(
        "response", lambda reply: responses.append((reply.status, urlsplit(reply.url).path))
    )

    monkey = Monkey(tablet)
    for _ in range(TOUCHES // BURST):
        play_on(tablet, child)
        for _ in range(BURST):
            monkey.act()
    play_on(tablet, child)

    assert [path for status, path in responses if status >= 500] == []
    assert [path for status, path in responses if path.startswith("/grownups/")] == []
    tablet.page.goto("/grownups/children")
    assert tablet.sees("[name=pin]")
    assert len(site.rows("SELECT 1 FROM tries")) > 5
    assert len([path for _, path in responses if path.endswith(".mp3")]) > 50

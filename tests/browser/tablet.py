"""A tablet in a child's hands. It knows the table only by its data attributes."""

import time
from pathlib import Path
from urllib.parse import urlsplit

from kidsgarbage.store import access
from tests.support.serving import HOST
from tests.support.site import PIN

PATIENCE = 30
"""Seconds to wait for anything. Only a failing test waits so long."""
LONGEST_ROUND = 300

READ_TABLE = """() => {
  const form = document.getElementById("table");
  return form && {
    ...form.dataset,
    step: Number(form.elements.step.value),
    busy: form.hasAttribute("data-busy"),
    right: form.dataset.right.split(" "),
    taps: [...form.querySelectorAll("[name=tap]:not([data-done])")].map((button) => button.value),
    caption: form.querySelector("[data-caption]").textContent,
  };
}"""
FIND_CENTRE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
QUICK_VOICE = """
addEventListener("play", ({ target }) => (target.playbackRate = 4), true);"""
BARE_FELT = (40, 750)


def button(value):
    return f'[name=tap][value="{value}"]:not([tabindex])'


def wrong_taps(table):
    """Leaves out the number 1, which begins a count."""
    return [tap for tap in table["taps"] if tap not in [*table["right"], "spot:1", "answer:1"]]


class Tablet:
    def __init__(self, page, site):
        self.page, self.site, self.faults, self.frozen = page, site, [], False
        self.ticks_after_a_tap = 0
        context = page.context
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(path=Path(__file__).with_name("watch.js"))
        context.on("weberror", lambda problem: self.faults.append(problem.error.stack))
        context.on("request", self._note_other_hosts)
        self.devtools = context.new_cdp_session(page)

    def _note_other_hosts(self, request):
        if urlsplit(request.url.removeprefix("blob:")).hostname != HOST:
            self.faults.append(f"a request to {request.url}")

    # Setting up

    def pair(self):
        """Take the cookie of a paired visitor, which saves loading a page."""
        cookie = self.site.visitor().client.get_cookie(self.site.app.config["SESSION_COOKIE_NAME"])
        self.page.context.add_cookies(
            [{"name": cookie.key, "value": cookie.value, "domain": HOST, "path": "/"}]
        )

    def mute(self):
        """Silence the device that was paired last, as a grown-up would."""
        with self.site.folder.access.write() as db:
            access.silence(db, access.devices(db)[-1].id, True)

    def speak_quickly(self):
        self.page.add_init_script(QUICK_VOICE)

    def freeze(self):
        """From the next page on, its time passes only in `pass_time` and `ready`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        self.frozen = True

    def pass_time(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def show(self, table):
        self.page.goto(self.site.stage(table))
        return self.table

    def sit_at(self, table):
        self.show(table)
        return self.ready()

    def open_a_stage(self):
        """For `put_on_stage`. A pulse would find such a scene stale, and leave it."""
        self.page.route("**/pulse?*", lambda route: route.abort())
        self.page.goto("/")
        self.page.evaluate("document.fonts.ready")

    def put_on_stage(self, partial):
        """Only to be looked at: Pip says nothing, and it is far quicker than loading a page."""
        self.page.evaluate("(html) => { stage.innerHTML = html }", partial)

    def unlock(self, path=None):
        """Give the PIN, on the way to `path` or on the page that is open."""
        if path:
            self.page.goto(path)
        self.page.fill("[name=pin]", PIN)
        self.page.locator("form:has([name=pin]) button").tap()
        self.page.wait_for_selector("nav.site")
        self.page.wait_for_load_state()

    # Looking

    @property
    def table(self):
        return self.page.evaluate(READ_TABLE)

    @property
    def played(self):
        return self.page.evaluate("seen.played")

    def sees(self, selector):
        return self.page.locator(selector).first.is_visible()

    def centre(self, selector):
        return self.page.evaluate(FIND_CENTRE, selector)

    def until(self, condition, ticking=0):
        """Wait for a condition, and give its value. A frozen clock may tick at each look."""
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"waited in vain at {self.table}"
            if ticking and self.frozen:
                self.pass_time(ticking)
            self.page.wait_for_timeout(15)
        return found

    def until_table(self, condition, ticking=0):
        return self.until(lambda: (t := self.table) and condition(t) and t, ticking)

    def after(self, table):
        return self.until_table(lambda now: now["step"] > table["step"], self.ticks_after_a_tap)

    def ready(self):
        return self.until_table(lambda table: not table["busy"], ticking=0.45)

    # Touching

    def fingers(self, event, points, radius=12):
        """`points` are by finger: those on the glass, or for "End" those that lift."""
        touches = [
            {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}
            for finger, (x, y) in points.items()
        ]
        self.devtools.send(
            "Input.dispatchTouchEvent", {"type": f"touch{event}", "touchPoints": touches}
        )

    def touch(self, point):
        self.page.touchscreen.tap(*point)

    def press(self, selector):
        self.page.wait_for_selector(selector)
        self.touch(self.centre(selector))

    def slide(self, start, end):
        self.fingers("Start", {0: start})
        for part in (0.25, 0.5, 0.75, 1):
            self.fingers("Move", {0: [a + (b - a) * part for a, b in zip(start, end, strict=True)]})
        self.fingers("End", {})

    def tap(self, value):
        """Touch once, as soon as the table isn't busy. It must be taken."""
        table = self.ready()
        if table.get("ask") == "give":
            self.count_out(int(value.removeprefix("answer:")))
        self.touch(self.centre("[data-done]" if table.get("ask") == "give" else button(value)))
        return self.after(table)

    def count_out(self, number):
        """Tap things out of the basket, or back in, until so many are given."""
        while (given := self.page.locator(".plot [data-thing]").count()) != number:
            self.press(f"{'.basket' if given < number else '.plot'} [data-thing]")
            if given > number:
                self.pass_time(0.7) if self.frozen else self.page.wait_for_timeout(700)

    def play_one(self, table):
        """Make the right move at `table`, or hurry Pip, who may have gone on already."""
        if table["wait"] != "watch":
            return self.tap(table["right"][-1])
        self.touch(self.centre(".hurry") if "unhurried" in table else BARE_FELT)
        return self.until_table(lambda now: now["step"] > table["step"], ticking=0.2)

    def play_until(self, arrived):
        table = self.until(lambda: self.table)
        for _ in range(LONGEST_ROUND):
            if arrived(table):
                return table
            table = self.play_one(table)
        raise AssertionError("the table never got there")

    def finish_round(self):
        return self.play_until(lambda table: table["wait"] == "round-over")

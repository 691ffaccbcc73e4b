"""Real WebKit, which like an iPad makes no sound without a touch. Chromium is laxer."""

import json
import os
import shutil
import subprocess
import time
from dataclasses import replace
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tables import holding_a_face, table_of, tile
from tests.browser.tablet import PATIENCE, READ_TABLE, button
from tests.support.site import PIN
from tests.support.staging import in_lesson

WATCH = Path(__file__).with_name("watch.js").read_text()
NOTE_FAULTS = """window.faults = [];
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason)));
}"""


@pytest.fixture
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1100x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def webkit(display, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    for argument in ("--automation", "--autoplay-policy=deny", "--geometry=1024x850"):
        options.add_argument(argument)
    service = webdriver.WebKitGTKService(
        shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
    )
    with webdriver.WebKitGTK(options, service) as driver:
        driver.command_executor.client_config.timeout = 60  # By default it waits for ever.
        yield driver


@pytest.fixture
def until(webkit):
    return lambda condition: WebDriverWait(webkit, 2 * PATIENCE, 0.1).until(lambda _: condition())


def test_a_card_is_counted_by_touch_with_one_thing_touched_twice(webkit, until, laptop, site):
    def press(selector):
        until(lambda: webkit.find_elements(By.CSS_SELECTOR, selector))
        ActionChains(webkit).click(webkit.find_element(By.CSS_SELECTOR, selector)).perform()

    site.stage(holding_a_face("things", 3))
    webkit.get(f"http://127.0.0.1:{laptop.port}{site.link}")
    until(lambda: webkit.find_elements(By.CSS_SELECTOR, "body.unheard"))
    webkit.execute_script(WATCH + NOTE_FAULTS)
    press(tile(1))
    for name in "1223":
        press(f'[data-thing="{name}"]')
    until(lambda: webkit.execute_script("return seen.counted.join()") == "1,2,3")
    press(f"#table:not([data-busy]) {button('spot:3')}")
    assert until(lambda: site.rows("SELECT touches FROM tries")) == [("1 2 3",)]
    assert webkit.execute_script("return faults") == []


def test_after_one_tap_webkit_plays_every_line_of_a_round(webkit, until, laptop, site):
    def table_once_pip_is_quiet():
        script = f"""const table = ({READ_TABLE})();
          const quiet = seen.played.length >= seen.lines.flat().length && voice.ended;
          return JSON.stringify(quiet && table && !table.busy && table);"""
        return until(lambda: json.loads(webkit.execute_script(script)))

    boards = ("(2) ? ? 4 5", "? 2 ? ? ?")
    site.stage(replace(table_of(*boards, deck="1 1 3 Q Q Q"), questions="lots"))
    webkit.get(f"http://127.0.0.1:{laptop.port}{site.link}")
    until(lambda: webkit.find_elements(By.CSS_SELECTOR, "body.unheard"))
    assert webkit.execute_script("return voice.played.length") == 0
    webkit.execute_script(WATCH + NOTE_FAULTS)

    webkit.find_element(By.CSS_SELECTOR, tile(1)).click()
    while (table := table_once_pip_is_quiet())["wait"] != "round-over":
        gives = int(table["about"]) if table.get("ask") == "give" else 0
        for selector in [".basket [data-thing]"] * gives + [button(table["right"][-1])]:
            webkit.find_element(By.CSS_SELECTOR, selector).click()

    seen = json.loads(webkit.execute_script("return JSON.stringify(seen)"))
    lines = [clip for scene in seen["lines"] for clip in scene]
    played = iter(seen["played"])  # Reminders may come between.
    assert [clip for clip in lines if clip not in played] == []
    assert len(lines) > 15
    assert webkit.execute_script("return faults") == []


def test_a_numeral_is_traced_and_then_picked(webkit, until, laptop, site):
    def press(selector):
        (found,) = until(lambda: webkit.find_elements(By.CSS_SELECTOR, selector))
        until(lambda: not webkit.find_elements(By.CSS_SELECTOR, "body.speaking, [data-busy]"))
        time.sleep(1)  # Or it would be half of a double tap.
        ActionChains(webkit).click(found).perform()

    site.stage(in_lesson("numeral", 6, 9, step=1))
    webkit.get(f"http://127.0.0.1:{laptop.port}{site.link}")
    until(lambda: webkit.find_elements(By.CSS_SELECTOR, "body.unheard"))
    webkit.execute_script(NOTE_FAULTS)
    press(tile(1))
    for prop in ("own-1", "own-2", "own-card"):
        press(f'.due > [data-target="{prop}"]')
    until(lambda: webkit.find_elements(By.CSS_SELECTOR, '[data-wait="place"]'))
    assert webkit.execute_script("return faults") == []


def test_going_back_to_the_picker_locks_the_grownups_pages(webkit, until, laptop, site):
    def shows(selector):
        return webkit.find_elements(By.CSS_SELECTOR, selector)

    def follow_the_link():
        """By script: the driver's own click can wait for ever on the page that follows."""
        script = "const a = document.querySelector('.to-grownups'); a?.click(); return !!a"
        until(lambda: webkit.execute_script(script))

    webkit.get(f"http://127.0.0.1:{laptop.port}{site.link}")
    follow_the_link()
    until(lambda: shows("#pin"))
    webkit.execute_script(f"pin.value = '{PIN}'; pin.form.submit()")
    until(lambda: shows("#add-child"))
    webkit.execute_script("history.go(-2)")
    # At once, as a quick finger would, whether or not the page has been loaded again.
    follow_the_link()
    until(lambda: shows("#pin, #add-child"))
    assert shows("#pin")

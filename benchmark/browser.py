"""What a child waits for on a slow tablet and a slow network."""

import time
from dataclasses import dataclass
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, sync_playwright

from tests.support.command import Running
from tests.support.serving import launch_chromium, open_tablet

from .folders import CLASS_SIZE

TOUCHES = 30

# The response is seen when the frame after the finger lands is on screen, which Event Timing
# reports from 16 ms up. The voice answers the finger's lift, when the next table's clip starts.
STOPWATCH = """() => {
  window.seen = []; window.heard = [];
  let lifted, answered;
  addEventListener("pointerdown", () => document.querySelector(".pressed") && seen.push(16));
  new PerformanceObserver((list) => list.getEntriesByName("pointerdown").forEach((touch) => {
    seen[seen.length - 1] = touch.duration;
  })).observe({ type: "event", durationThreshold: 16 });
  addEventListener("pointerup", (touch) => { lifted = touch.timeStamp; answered = false }, true);
  addEventListener("htmx:beforeSwap", () => { answered = true; }, true);
  document.querySelector("audio").addEventListener("playing", () => {
    if (lifted && answered) { heard.push(performance.now() - lifted); lifted = null; }
  });
}"""

# A thing answers the finger as it lands, with both its mark and its word.
COUNTING_STOPWATCH = """() => {
  window.seen = []; window.heard = [];
  const landed = [];
  addEventListener("pointerdown", (touch) => landed.push(touch.timeStamp) && seen.push(16), true);
  new PerformanceObserver((list) => list.getEntriesByName("pointerdown").forEach((touch) => {
    seen[landed.findIndex((at) => Math.abs(at - touch.startTime) < 1)] = touch.duration;
  })).observe({ type: "event", durationThreshold: 16 });
  document.getElementById("words").addEventListener("playing", () => {
    heard.push(performance.now() - landed[heard.length]);
  }, true);
}"""
COUNTS = 3
# A finished count keeps its marks, so the card is fetched again without them.
NEW_COUNT = """() => {
  sessionStorage.clear();
  return htmx.ajax("get", location.pathname, "#stage");
}"""


@dataclass(frozen=True)
class Counting:
    seen_ms: float
    heard_ms: float
    touches: int
    words: int


@dataclass(frozen=True)
class Feel:
    first_load_bytes: float
    seen_ms: float
    heard_ms: float


def in_a_browser(server: Running) -> Feel:
    with sync_playwright() as playwright:
        page = open_tablet(launch_chromium(playwright), server.port)
        devtools = page.context.new_cdp_session(page)
        devtools.send("Network.enable")
        urls, sizes = {}, {}
        devtools.on(
            "Network.requestWillBeSent",
            lambda e: urls.update({e["requestId"]: e["request"]["url"]}),
        )
        devtools.on(
            "Network.loadingFinished",
            lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]}),
        )
        page.goto(urlsplit(server.link).path, wait_until="networkidle")
        page.tap(f"[name=child][value='{CLASS_SIZE}']")
        page.wait_for_timeout(700)
        page.tap("#check .yes")
        page.wait_for_selector("#table[data-wait=draw]")
        first_load = sum(size for key, size in sizes.items() if ".mp3" not in urls[key])

        _slow_down(devtools)
        page.evaluate(STOPWATCH)
        for _ in range(TOUCHES):
            table = page.wait_for_selector("#table:not([data-busy])", timeout=60_000)
            right = table.get_attribute("data-right").split()[0]
            box = page.locator(f'[name=tap][value="{right}"]').last.bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            page.wait_for_timeout(300)  # Finding the button has kept the page busy.
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
            )
            page.wait_for_timeout(100)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(900)
        return Feel(first_load, median(page.evaluate("seen")), median(page.evaluate("heard")))


def while_counting(server: Running) -> Counting:
    with sync_playwright() as playwright:
        page = open_tablet(launch_chromium(playwright), server.port)
        devtools = page.context.new_cdp_session(page)
        page.goto(urlsplit(server.link).path)
        page.tap("[name=child][value='1']")
        page.wait_for_selector("[data-thing]")
        boxes = [thing.bounding_box() for thing in page.locator("[data-thing]").all()]
        _slow_down(devtools)
        page.evaluate(COUNTING_STOPWATCH)
        for _ in range(COUNTS):
            page.evaluate(NEW_COUNT)
            page.wait_for_timeout(2000)
            start = time.perf_counter()
            for number, box in enumerate(boxes):
                time.sleep(max(0, start + number / 3 - time.perf_counter()))
                finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
                for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
                    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
                    time.sleep(0.08)
        page.wait_for_timeout(1000)
        seen, heard = page.evaluate("[seen, heard]")
        return Counting(median(seen), median(heard), len(seen), len(heard))


def _slow_down(devtools: CDPSession) -> None:
    devtools.send("Network.enable")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    slow = {"offline": False, "latency": 40, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", slow)

"""What a child waits for on a slow tablet and a slow network."""

from dataclasses import dataclass
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.support.command import Running
from tests.support.serving import launch_chromium, open_tablet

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
        page.tap("[name=child][value=guest]")
        page.wait_for_selector("#table[data-wait=draw]")
        first_load = sum(size for key, size in sizes.items() if ".mp3" not in urls[key])

        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        slow = {"offline": False, "latency": 40, "downloadThroughput": -1, "uploadThroughput": -1}
        devtools.send("Network.emulateNetworkConditions", slow)
        page.evaluate(STOPWATCH)
        for _ in range(TOUCHES):
            table = page.wait_for_selector("#table:not([data-busy])", timeout=60_000)
            right = table.get_attribute("data-right").split()[0]
            box = page.locator(f'[name=tap][value="{right}"]').bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            page.wait_for_timeout(300)  # Finding the button has kept the page busy.
            devtools.send(
                "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]}
            )
            page.wait_for_timeout(100)
            devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            page.wait_for_timeout(900)
        return Feel(first_load, median(page.evaluate("seen")), median(page.evaluate("heard")))

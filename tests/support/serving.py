"""A site served by the app's server in a thread, and Chromium to visit it."""

import shutil
import threading
from contextlib import contextmanager

from kidsgarbage.web.server import sockets
from kidsgarbage.web.server.running import Server

HOST = "classroom.test"
"""Browsers trust 127.0.0.1 as they don't trust a laptop on the Wi-Fi, so tests use a host name."""
TABLET = (1024, 768)
UNWANTED_FEATURES = (
    # Each window would start further processes for an address bar that nobody sees.
    *(
        "WebUIOmniboxPopup",
        "WebUIOmniboxAimPopup",
        "InitialWebUI",
        "SpareRendererForSitePerProcess",
    ),
    # This list replaces Playwright's own, which has these.
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "MediaRouter"),
)


@contextmanager
def served(site, port=0):
    listener = sockets.listen(port, to_tablets=False)
    port = site.services.reach.port = listener.getsockname()[1]
    running = Server(site.app, site.services, listener)
    thread = threading.Thread(target=running.run, daemon=True)
    thread.start()
    try:
        yield port
    finally:
        running.stop()
        thread.join(5)


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"),
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
            "--no-proxy-server",
            f"--disable-features={','.join(UNWANTED_FEATURES)}",
        ],
    )


def open_tablet(browser, port, size=TABLET, **options):
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(
        base_url=f"http://{HOST}:{port}", viewport=viewport, has_touch=True, **options
    )
    return context.new_page()

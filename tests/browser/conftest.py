from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tablet import PATIENCE, Tablet
from tests.support.serving import launch_chromium, open_tablet, served

expect.set_options(timeout=PATIENCE * 1000)


class Laptop:
    """Serves the site, and can stop and start again on the same port."""

    def __init__(self, site):
        self.site, self.port, self.serving = site, 0, ExitStack()
        self.start()

    def start(self):
        self.port = self.serving.enter_context(served(self.site, self.port))

    def stop(self):
        self.serving.close()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def laptop(site):
    laptop = Laptop(site)
    yield laptop
    laptop.stop()


@pytest.fixture
def new_tablet(chromium, laptop, site):
    """Makes tablets, and fails the test if anything went wrong on one of them."""
    tablets = []

    def new_tablet(paired=True, moving=False, **options):
        motion = "no-preference" if moving else "reduce"  # Drawing motion is slow with no GPU.
        tablet = Tablet(open_tablet(chromium, laptop.port, reduced_motion=motion, **options), site)
        tablets.append(tablet)
        if paired:
            tablet.pair()
        return tablet

    yield new_tablet
    for tablet in tablets:
        tablet.page.context.close()
    assert [fault for tablet in tablets for fault in tablet.faults] == []


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()


@pytest.fixture
def still(new_tablet):
    """A tablet with no sound and no motion, whose time passes only when the test says."""
    tablet = new_tablet()
    tablet.mute()
    tablet.freeze()
    return tablet


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A browser is slow, so the everyday run has only the tests that are marked for it."""
    for item in items:
        if "browser" in item.path.parts and not item.get_closest_marker("everyday"):
            item.add_marker(pytest.mark.slow)

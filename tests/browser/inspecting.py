"""Whether a page fits its screen, suits a screen reader, and prints."""

import io
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

PAPERS = ("A4", "Letter")
MISFITS = Path(__file__).with_name("misfits.js").read_text()
# Each is what a browser's bars leave of a screen.
PHONE = (390, 664)
TABLETS = [(1024, 768), (768, 1024)]
SMALLEST = [(360, 550), (628, 550), (632, 550)]
"""Upright, and on either side of the shape at which the layout turns."""
SIZES = [*TABLETS, (600, 1024), (1280, 632), PHONE, (360, 640), (412, 844), *SMALLEST]
FINGER = 44
# Beside a flipping king, a touch on one of many boards only enlarges it.
MAY_BE_SMALL = ".layout-flip:not(.main-1, .main-2) .main .board:not(.zoomed) button"
UNDER_THE_FINGERTIP = """(selector) => {
  const { x, y } = pointer.getBoundingClientRect();
  return document.elementsFromPoint(x, y).some((each) => each.closest(selector));
}"""


def at_each_size(tablet, sizes=SIZES):
    for width, height in sizes:
        tablet.page.set_viewport_size({"width": width, "height": height})
        tablet.page.evaluate("dispatchEvent(new Event('resize'))")  # Its own comes a frame later.
        yield width, height


def misfits(tablet, size, scene=""):
    button, thing = (88, 72) if size in TABLETS else (FINGER, FINGER)
    limits = {"button": button, "thing": thing, "finger": FINGER, "mayBeSmall": MAY_BE_SMALL}
    return [f"{size} {scene}: {problem}" for problem in tablet.page.evaluate(MISFITS, limits)]


def findings(page, where=""):
    """Loading axe takes long, so a page that has it keeps it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    violations = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)")
    return [
        f"{where}: {violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in violations
        for node in violation["nodes"][:2]
    ]


def printed(page):
    """The text of each page, on each paper."""
    files = {paper: PdfReader(io.BytesIO(page.pdf(format=paper))) for paper in PAPERS}
    return {paper: [each.extract_text() for each in file.pages] for paper, file in files.items()}

"""Real Chromium, and the checks that every page must pass."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, TABLET, TELEVISION = (360, 740), (1024, 768), (1920, 1080)
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]

_MISFITS = Path(__file__).with_name("misfits.js").read_text()


def inspect(page, name, axe=True):
    """Hold a page to its layout and to axe. With LCR_SCREENSHOTS=FOLDER, keep a picture too."""
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    if folder := os.environ.get("LCR_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    misfits = page.evaluate(_MISFITS)
    assert not misfits, (name, misfits)
    if axe:
        report = Axe().run(page)
        assert report.violations_count == 0, report.generate_report()


def roll(page):
    """Press the big button when it is ready, and wait for the turn to be drawn."""
    with page.expect_response("**/commands") as answer:
        page.locator("#roll[aria-disabled=false]").click()
    assert answer.value.ok
    return answer.value.json()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def print_pages(page, name):
    """How many sheets of each size the page prints on."""
    folder = Path(os.environ.get("LCR_SCREENSHOTS", "."))
    printed = {
        size: page.pdf(path=folder / f"{name}-{size}.pdf", format=size) for size in ("A4", "Letter")
    }
    return {size: len(re.findall(rb"/Type\s*/Page\b", pdf)) for size, pdf in printed.items()}

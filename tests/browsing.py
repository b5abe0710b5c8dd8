"""Real Chromium, and the checks that every page must pass."""

import os
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE, TABLET, TELEVISION = (360, 740), (1024, 768), (1920, 1080)
CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]

_MISFITS = """() => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  const boxes = [...document.querySelectorAll(".ring .seat, .rows .seat, .ring .centre > *, .bar > *")]
    .map((element) => [element, element.getBoundingClientRect()])
    .filter(([element, box]) => box.width && !element.closest(".rows"));
  boxes.forEach(([element, a], index) => {
    if (a.left < -1 || a.right > innerWidth + 1) faults.push(`off screen: ${element.textContent}`);
    for (const [other, b] of boxes.slice(0, index)) {
      const [x, y] = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
      if (x > 1 && y > 1) faults.push(`${element.textContent} overlaps ${other.textContent}`);
    }
  });
  for (const element of document.querySelectorAll(".name bdi, .words, .roll > span")) {
    const slack = parseFloat(getComputedStyle(element).fontSize) / 3;  // A font's box is taller than its letters.
    if (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + slack) faults.push(`clipped: ${element.textContent}`);
  }
  const roll = document.querySelector("#roll")?.getBoundingClientRect();
  if (roll && roll.bottom > innerHeight) faults.push("Roll is below the screen");
  return faults;
}"""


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

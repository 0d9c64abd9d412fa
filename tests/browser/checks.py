"""Holds the checks that every screen must pass."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT = Path(__file__).with_name("layout.js").read_text()
RUN_AXE = """async () => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const {violations} = await axe.run({runOnly, preload: false, resultTypes: ["violations"]});
    return violations.flatMap((v) => v.nodes.map((n) => `${v.id}: ${n.html} ${n.failureSummary}`));
}"""


def wcag_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return page.evaluate(RUN_AXE)


def layout_faults(page):
    return page.evaluate(LAYOUT)


def resize(page, size):
    """Returns once the page has fitted its text to the new size."""
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")

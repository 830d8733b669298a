"""Finds what keeps people from using a page: axe-core's rules, and controls that are out of reach."""

from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser import DESKTOP

SIZES = {"desktop": DESKTOP, "upright": {"width": 360, "height": 740}, "sideways": {"width": 844, "height": 390}}
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
OF_SIZE = ["target-size", "scrollable-region-focusable"]
"""The rules whose outcome changes with the window, which are run again on an upright phone."""

_SCOPES = "html, #viewer:visible, details.menu[open]:visible, dialog[open]"
_REACH = (Path(__file__).parent / "reach.js").read_text("utf-8")
# By itself axe-core does not measure the contrast of a symbol or a single character, such as ✎.
_SYMBOLS = """() => {
    const { options } = axe._audit.checks["color-contrast"];
    const strict = { ...options, ignoreUnicode: false, ignoreLength: true };
    axe.configure({ checks: [{ id: "color-contrast", options: strict }] });
}"""
_RUN = """async (scope, runOnly) => {
    const { violations } = await axe.run(scope, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""


class Checker:
    """Checks whatever one browser page shows. With a `folder`, it saves a picture of each screen at each size."""

    def __init__(self, page, folder=None):
        self.page, self.folder = page, folder
        self._devtools = page.context.new_cdp_session(page)

    def resize(self, size):
        if self.page.viewport_size == SIZES[size]:
            return
        self._devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": size != "desktop"})
        self.page.set_viewport_size(SIZES[size])
        self.page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame); }")

    def faults(self, name, first_size):
        """Returns the faults of the open menu, dialog or viewer, or else of the whole page."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
            self.page.evaluate(_SYMBOLS)
        found = []
        for size in dict.fromkeys([first_size, *SIZES]):
            self.resize(size)
            if self.folder:
                self.page.screenshot(path=Path(self.folder, f"{name}, {size}.png"))
            scope = self.page.locator(_SCOPES).last
            faults = []
            if size == first_size:
                faults += scope.evaluate(_RUN, {"type": "tag", "values": TAGS})
            elif size == "upright":
                faults += scope.evaluate(_RUN, {"type": "rule", "values": OF_SIZE})
            faults += scope.evaluate(_REACH)
            found += [f"{size}: {' '.join(fault.split())}" for fault in faults]
        return found

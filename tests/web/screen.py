"""What a person does on the review screen."""

from playwright.sync_api import expect

from tests.web.app import SIZE

expect.set_options(timeout=60_000)


def at(page, path):
    """Waits until this item is on the screen and takes keys. The empty path is the end of the queue."""
    page.wait_for_selector(f'#review[aria-busy="false"] #item[data-path="{path}"]')


def saved(page, text=""):
    expect(page.locator("#saved.done")).to_contain_text(text)


def spot(page, x, line):
    """Where a point of the docket lies on the screen, its page being upright."""
    page.wait_for_selector("#stage[data-words]")
    leaf = page.locator("#stage .leaf").bounding_box()
    return leaf["x"] + leaf["width"] * x / SIZE[0], leaf["y"] + leaf["height"] * (36 + 26 * line) / SIZE[1]


def drag(page, start, end):
    page.mouse.move(*spot(page, *start))
    page.mouse.down()
    page.mouse.move(*spot(page, *end), steps=3)
    page.mouse.up()


def previewed(page, text):
    expect(page.locator('#verdict[data-state="ready"] strong')).to_have_text(text)


def in_grid(page, path):
    """Waits until this cell of a grid is selected, and takes keys."""
    page.wait_for_selector(f'#review[aria-busy="false"] #grid-cell[data-path="{path}"]')

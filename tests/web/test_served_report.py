"""The report that the app serves loads its pages as they are needed."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.web.app import docket


def test_the_served_report_holds_no_picture_and_loads_each_page_turned_or_says_that_it_cannot(app, enter):
    case = app.store(files={"docket.pdf": docket(turn=90)})
    client = app.client()
    assert "data:image/webp" not in client.get(f"/cases/{case}").text
    page = enter(app, "/")
    with page.expect_response(lambda reply: reply.url.endswith("/pages/1/image?turn=3")) as loading:
        page.goto(f"/cases/{case}")
    picture = Image.open(io.BytesIO(loading.value.body()))
    page.locator("main a.value").first.click()
    leaf = page.locator("#viewer svg.leaf:not([aria-busy])").bounding_box()
    assert abs(leaf["width"] / leaf["height"] - picture.width / picture.height) < 0.01

    page.route("**/image*", lambda route: route.abort())
    page.reload()
    page.locator("main a.value").first.click()
    expect(page.locator("#viewer").get_by_role("alert")).to_contain_text("could not be loaded")

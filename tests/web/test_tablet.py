"""The pages around the review screen, as someone meets them on a tablet that has never been there."""

from tests.web.app import upload

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
SLIP = "form: slip\nfields:\n  total: {type: money, labels: [Total], review: always}\ninputs:\n  as_of: {type: date}\n"


def test_a_long_name_keeps_the_bar_on_the_screen_and_the_export_menu_opens_at_its_button(app, enter):
    app.account("margarethe.okonkwo-lindqvist", "admin")
    page = enter(app, f"/cases/{app.store(total=None)}", "margarethe.okonkwo-lindqvist", **TABLET)
    name = page.locator(".app-bar summary").last.bounding_box()
    assert name["x"] + name["width"] <= 768

    page.goto("/")
    page.get_by_text("Export").click()
    button, menu = page.get_by_text("Export").bounding_box(), page.locator("#export > div").bounding_box()
    assert menu["x"] < button["x"] < menu["x"] + menu["width"] <= 768


def test_an_upload_starts_from_the_form_of_the_latest_case_and_asks_for_its_inputs(app, enter):
    upload(app.client(), {"a.txt": b"Total 31.40\n"}, SLIP, **{"input.as_of": "2 May 2031"})
    page = enter(app, **TABLET)
    page.set_input_files("#files", {"name": "b.txt", "mimeType": "text/plain", "buffer": b"Total 2.00\n"})
    page.wait_for_selector('[name="input.as_of"]')
    assert page.input_value('#upload [name="form"]') == "used:slip"

import re

from playwright.sync_api import expect

from tests.web.app import decide


def test_an_audited_value_says_why_it_waits_and_errors_raise_the_alarm(start, enter):
    app = start(audit_share="100%")
    case = app.store()
    assert not app.case(case).needs_review
    client = app.client()
    listed, report = client.get("/").text, client.get(f"/cases/{case}").text
    assert " to audit<" in listed and " to review<" not in listed
    assert re.search(r">Audit \d+<", report) and "Nothing is flagged for review" in report
    decide(client, case, "total", "correct", typed="190.00")
    assert "breaks the error budget" not in client.get("/").text
    decide(client, case, "carriage", "correct", typed="14.25")
    assert "breaks the error budget of 5%: 2 of 2 accepted values were wrong" in client.get("/").text

    page = enter(app, "/queue")
    expect(page.locator("#item .reason")).to_contain_text("Random audit: this is not in doubt.")
    with page.expect_response("**/decisions"):
        page.keyboard.press("a")
    page.get_by_role("link", name="Audit").click()
    expect(page.locator("tbody tr").first).to_contain_text("2 of 3")
    expect(page.locator("tbody .flag")).to_have_text(["Over budget", "Too few to tell"])

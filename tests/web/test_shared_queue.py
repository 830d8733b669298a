"""Several reviewers in one queue, and review kept to some cases, in Chromium."""

import time

from playwright.sync_api import expect

from citebox.model.user import OWNER
from citebox.review import service
from tests.builders import document_of
from tests.db.dossiers import query
from tests.review.office import Office, said, stating
from tests.web.app import decide
from tests.web.screen import at

NOTE = document_of("Tar 7.00\nTotal 25.00", name="note.txt")
FIELDS = {"total": {"type": "money"}, "tar": {"type": "money"}}
SLIP = "form: slip\nlocale: en-US\nfields:\n  total: {type: money, labels: [Total], review: always}\n"
SHOWN = """() => {
  const { case: name, path } = document.querySelector("#item").dataset;
  return document.querySelector("#review").ariaBusy === "false" && path !== undefined && [name, path];
}"""


def store(app, name, values=1):
    answers = {"total": stating(said("25.00", methods=())), "tar": stating(said("7.00", methods=()))}
    return Office(app.service).run(name, [NOTE], FIELDS, **dict([*answers.items()][:values])).id


def in_case(page, name):
    page.wait_for_selector(f'#review[aria-busy="false"] #item[data-case="{name}"]')


def test_two_reviewers_clear_thirty_cases_at_once_without_a_clash(app, enter):
    cases = {f"slip-{number}": store(app, f"slip-{number}", 1 + (number % 6 == 0)) for number in range(30)}
    keys, pages, seen = {"ines": "a", "olek": "n"}, {}, {}  # they would differ on any value that both were given
    for name in keys:
        app.account(name)
        pages[name], seen[name] = enter(app, "/", name), []
    for page in pages.values():
        page.goto("/queue", wait_until="commit")
    working = dict(pages)
    while working:
        for name, page in [*working.items()]:
            page.wait_for_selector("#item[data-path]")
            case, _ = page.wait_for_function(SHOWN).json_value()
            if case:
                seen[name].append(case)
                page.keyboard.press(keys[name])
            else:
                del working[name]

    assert sorted([*{*seen["ines"]}, *{*seen["olek"]}]) == sorted(cases)
    assert min(map(len, seen.values())) > 10
    for name, page in pages.items():
        expect(page.locator("#item h1")).to_contain_text("Nothing left")
        expect(page.locator("#failures p")).to_have_count(0)
        for case in seen[name]:
            assert [one.who for one in service.history(app.service, OWNER, cases[case])] == [name] * seen[name].count(
                case
            )
    assert Office(app.service).queue(OWNER) == []


def test_a_case_is_taken_over_kept_through_a_reload_and_given_back_on_leaving(app, enter):
    first = store(app, "first")
    store(app, "second")
    app.account("olek")
    owner = enter(app)
    owner.clock.install()
    owner.goto("/queue")
    in_case(owner, "first")
    owner.keyboard.press("a")
    in_case(owner, "second")
    owner.keyboard.press("u")
    in_case(owner, "first")

    owner.clock.pause_at(time.time() + 5)  # or that screen may take the case back during the reload
    olek = enter(app, "/", "olek")
    expect(olek.locator(f"#case-{first}")).to_contain_text("with owner")
    olek.goto(f"/cases/{first}/review")
    expect(olek.locator("#holders")).to_contain_text("owner")
    olek.get_by_role("button", name="Take it over").click()
    expect(olek.locator("#holders")).to_be_empty()
    olek.reload()
    at(olek, "total")
    expect(olek.locator("#holders")).to_be_empty()

    owner.clock.fast_forward("00:11")
    expect(owner.locator("#holders")).to_contain_text("olek")
    owner.keyboard.type("sa")
    expect(owner.locator("#item")).to_contain_text("1 case is with")
    olek.goto("/")
    deadline = time.monotonic() + 60  # well before the hold would run out by itself
    while query(app.service.database, "SELECT who FROM holds"):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    owner.clock.fast_forward("00:11")
    expect(owner.locator("#item h1")).to_have_text("1 item skipped")
    owner.keyboard.press("g")
    in_case(owner, "first")

    decide(app.client("olek"), first, "total", "accept")
    owner.clock.fast_forward("05:00")  # as when a laptop wakes
    expect(owner.locator("#holders")).to_contain_text("has been finished meanwhile")


def test_review_from_an_upload_keeps_to_its_cases_and_leads_back_to_them(app, enter):
    store(app, "unrelated")
    client = app.client()
    sent = [("files", (f"{name}.txt", f"Total {len(name)}.40\n")) for name in ("tea", "coffee")]
    sent.append(("form_file", ("own.yaml", SLIP)))
    page = enter(app, client.post("/uploads", files=sent, data={"form": "own", "each": "true"}).json()["next"])
    expect(page.locator("progress")).to_be_hidden()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator("#kept-to")).to_contain_text("Only the cases uploaded with")
    expect(page.locator("#count")).to_have_text("2 left")
    page.keyboard.type("aa")
    page.get_by_role("link", name="Back to these cases").click()
    expect(page.locator("#cases tbody")).to_have_count(2)

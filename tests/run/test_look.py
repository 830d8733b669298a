"""`--look`: which pictures a model is sent, and what its blind reading of a crop does to a cell."""

import pytest
from PIL import Image

from citebox.config import Settings
from citebox.errors import UnavailableError, UsageError
from citebox.extractor.llm import LlmEngine
from citebox.model.document import Document, File
from citebox.model.geometry import Box, Span
from citebox.model.page_structure import PageMark
from citebox.model.run import Run
from citebox.ocr.ink_marks import place_unread_ink
from citebox.run import stages
from citebox.run.engines import choose_engine
from citebox.run.look import drawing
from citebox.run.look.step import with_crops_read
from citebox.run.stages import state
from citebox.run.stages.views import DocumentView
from citebox.verify.picture_readings import with_ink_seen
from tests.builders import COLUMNS, LINES, form_of, page_of, read_alike
from tests.endpoint import answering, completion, error, said, serve

DATE = {"type": "date", "labels": ["Date"]}
HIRER = {"type": "name", "labels": ["Hirer"]}
SLIP = "Hire slip\nDate: 20 April 2031\n\nHirer: Ione Fairwcather"
APRIL = said("2031-04-20", "Date: 20 April 2031")
INK = PageMark("unread_ink", Box(8 / COLUMNS, 0.6 / LINES, 24 / COLUMNS, 1.9 / LINES), shape="writing")


@pytest.fixture(autouse=True)
def blank_paper(monkeypatch):
    """These pages have words but no file to draw or read again. `tests/web/test_look.py` has a real scan."""
    monkeypatch.setattr(state, "reread", read_alike)
    monkeypatch.setattr(drawing, "page_image", lambda file, number, _: Image.new("L", (231, 300), 255 - number))


def scan(*texts, confidence=0.99, marks=(), **page):
    pages = (page_of(text, number, True, confidence) for number, text in enumerate(texts, 1))
    pages = tuple(place_unread_ink(one.model_copy(update={"marks": marks, **page})) for one in pages)
    file = File(id="5" * 64, name="slip.png", kind="image", data=b"", page_count=len(pages))
    return Document(file=file, reader="test", pages=pages)


def model(*transcripts, **entries):
    """Gives `entries` when it is asked for fields, and these texts for the crops, the last for all that follow."""

    def reply(request):
        if request.keys[0] != "1":
            return answering(**entries)
        return {key: transcripts[min(at, len(transcripts) - 1)] for at, key in enumerate(request.keys)}

    return reply


def looked(server, document, field, replies=None, **settings):
    form, engine = form_of(asked=field), LlmEngine(server.settings(**settings), replies, draw=drawing.draw_page)
    done = stages.run(form, [document], {}, engine)
    run = Run(engine="llm", started="2031-01-01T00:00Z", seconds=0, usage=done.usage, failures=done.failures)
    return with_crops_read(engine.client, form, done.to_case("slip", run), [document])


def cell_of(document, field, entries, *transcripts):
    with serve(model(*transcripts, asked=entries)) as server:
        return looked(server, document, field).fields["asked"]


def test_a_crop_is_read_blind_and_its_agreement_is_a_witness():
    with serve(model("20 April 2031", asked=[APRIL])) as server:
        case = looked(server, scan(SLIP), DATE)
    extraction, crops = server.requests
    assert (len(extraction.images), len(crops.images)) == (0, 1)
    assert not any(word in crops.text for word in ("April", "2031", "Date"))
    assert ("picture" in case.cell("asked").witnesses, case.needs_review) == (True, False)
    (crop,), (value,) = case.run.usage.pictures, case.cell("asked").evidence[0].value_boxes
    assert (crop.kind, value.clipped(crop.box)) == ("crop", value)


def test_an_accepted_value_that_the_crop_reads_otherwise_goes_to_review_with_both_readings():
    cell = cell_of(scan(SLIP), DATE, [APRIL], "26 April 2031")
    assert (cell.value, cell.needs_review, cell.evidence[0].support) == ("2031-04-26", True, "seen")
    assert [(one.value, one.evidence[0].support) for one in cell.alternatives] == [("2031-04-20", "stated")]
    assert cell.reasons[0].code == "picture_differs"
    assert all(day in cell.reasons[0].text for day in ("20, 2031", "26, 2031"))


def test_a_value_that_the_model_gave_with_the_page_before_it_stays_first():
    cell = cell_of(scan(SLIP, confidence=0.85), DATE, [APRIL], "26 April 2031")
    assert (cell.value, cell.alternatives[0].value, cell.needs_review) == ("2031-04-20", "2031-04-26", True)


@pytest.mark.parametrize("transcript", ["2[?] April 2031", "Hire slip", "[?]20 April 2031"])
def test_a_crop_that_does_not_plainly_give_the_value_sends_it_to_review_unchanged(transcript):
    cell = cell_of(scan(SLIP), DATE, [APRIL], transcript)
    assert (cell.value, cell.needs_review, cell.reasons[0].code) == ("2031-04-20", True, "picture_differs")


def test_a_figure_that_ocr_broke_in_two_is_cropped_whole_and_a_long_note_does_not_swell_the_crop():
    note = PageMark("unread_ink", Box(0.0, 0.0, 0.1, 0.9), shape="writing")
    page = scan("Total 170. ~ 50", marks=(note,))
    with serve(model("170.50", asked=[said("170", "Total 170")])) as server:
        case = looked(server, page, {"type": "money", "labels": ["Total"]})
    crop, last = case.run.usage.pictures[-1], page.pages[0].words[-1].box
    assert (crop.kind, crop.box.x1 >= last.x1, crop.box.height < 0.1) == ("crop", True, True)
    assert case.cell("asked").reasons[0].code == "picture_differs"


def test_ink_at_another_caption_is_settled_only_by_a_model_that_saw_it():
    page = scan("Hire slip\nDate:\n\n\n\nDate: 20 April 2031", marks=(INK,))
    with serve(answering(asked=[APRIL])) as server:
        blind = stages.run(form_of(asked=DATE), [page], {}, LlmEngine(server.settings(), None)).fields["asked"]
    unseen = with_ink_seen(blind.model_copy(update={"witnesses": ("picture",)}), ())
    seen = cell_of(page, DATE, [APRIL], "20 April 2031")
    assert ["unread_ink" in [reason.code for reason in cell.reasons] for cell in (unseen, seen)] == [True, False]


def test_agreement_settles_faint_print_but_no_other_doubt():
    faint = scan(SLIP, confidence=0.7)
    assert not cell_of(faint, DATE, [APRIL], "20 April 2031").needs_review
    cut = cell_of(faint, HIRER, [said("Ione", "Hirer: Ione")], "Hirer: Ione Fairweather")
    assert [reason.code for reason in cut.reasons] == ["may_be_partial"]


def test_a_misread_letter_is_mended_where_the_model_and_the_crop_agree():
    entry = said("Ione Fairweather", "Hirer: Ione Fairwcather")
    cell = cell_of(scan(SLIP, confidence=0.85), HIRER, [entry], "Hirer: Ione Fairweather")
    assert (cell.status, cell.value) == ("found", "Ione Fairweather")
    assert ("picture" in cell.witnesses, cell.needs_review) == (True, False)


def test_a_mended_digit_goes_to_review_though_the_crop_agrees():
    entry = said("2031-04-26", "Date: {{20=>26}} April 2031")
    cell = cell_of(scan(SLIP, confidence=0.85), DATE, [entry], "26 April 2031")
    assert (cell.value, cell.needs_review, cell.reasons[0].code) == ("2031-04-26", True, "read_in_picture")


@pytest.mark.parametrize(
    ("figure", "differ"), [("($1200.00)", False), ("($81200.00)", True), ("([?]) and a deposit of $1200.00", True)]
)
def test_words_and_figures_that_differ_are_settled_only_if_they_agree_in_the_crop(figure, differ):
    line = "Price: Twelve hundred dollars (81200.00)"
    field, transcript = {"type": "money", "labels": ["Price"]}, f"Twelve hundred dollars {figure}"
    cell = cell_of(scan(line), field, [said("1200.00", line)], transcript)
    assert any(reason.code == "words_differ" for reason in cell.reasons) is differ


def test_a_conflict_that_is_only_a_misreading_leaves_one_value_for_review():
    entries = [APRIL, said("2031-04-26", "Date: 26 April 2031")]
    cell = cell_of(scan("Date: 20 April 2031\n\n\nDate: 26 April 2031"), DATE, entries, "26 April 2031")
    assert (cell.status, cell.value, cell.needs_review, cell.rivals) == ("found", "2031-04-26", True, ())


def test_an_item_whose_crop_gives_another_items_value_stays_in_its_list_for_review():
    entries, page = [APRIL, said("2031-04-26", "Date: 26 April 2031")], "Date: 20 April 2031\n\n\nDate: 26 April 2031"
    dates = cell_of(scan(page), DATE | {"many": True}, entries, "26 April 2031")
    assert [(one.value, one.needs_review) for one in dates.items] == [("2031-04-20", True), ("2031-04-26", False)]
    assert dates.items[0].alternatives[0].value == "2031-04-26"


@pytest.mark.parametrize("entries", [[said("2031-05-09", "Date: [unread ink]")], []], ids=["given", "left out"])
def test_handwriting_that_only_the_picture_gives_is_offered_for_review_on_its_ink(entries):
    with serve(model("9 May 2031", asked=entries)) as server:
        case = looked(server, scan("Hire slip\nDate:\nPaid in full", marks=(INK,)), DATE)
    cell = case.cell("asked")
    assert (cell.status, cell.value, cell.needs_review) == ("found", "2031-05-09", True)
    assert (cell.reasons[0].code, cell.evidence[0].support) == ("read_in_picture", "seen")
    assert INK.box.clipped(cell.evidence[0].value_boxes[0]).area == pytest.approx(INK.box.area, rel=0.01)
    assert all(type(edge) is float for edge in cell.evidence[0].value_boxes[0])  # Postgres takes no mixed list
    assert {one.kind for one in case.run.usage.pictures} == {"page", "crop"}


def test_a_value_that_neither_the_text_nor_the_crop_gives_stays_unsupported():
    cell = cell_of(scan("Hire slip\nDate:", marks=(INK,)), DATE, [said("2031-05-09", "Date:")], "Date: see over")
    assert (cell.status, cell.value) == ("unsupported", None)


def test_a_value_on_a_page_without_text_is_cited_to_the_band_that_gives_it():
    page = scan("", unread="The page seems to be handwritten.")
    cell = cell_of(page, DATE, [said("2031-05-09", "")], "Dear Ione", "", "written 9 May 2031", "")
    (box,) = cell.evidence[0].boxes
    assert (cell.value, cell.needs_review, 0.3 < box.y0 < box.y1 < 0.7) == ("2031-05-09", True, True)


def test_a_tick_that_ocr_missed_is_offered_only_if_the_crop_shows_it():
    page, field = scan("Deposit: ☐ Cash ☐ Card\n☒ Insured", confidence=0.85), {"options": ["cash", "card"]}
    entries = [said("card", "Deposit: ☐ Cash ☐ Card")]
    assert cell_of(page, field, entries, "Deposit: ☐ Cash ☒ Card").value == "card"
    assert cell_of(page, field, entries, "Deposit: ☒ Cash ☐ Card").status == "unsupported"


def test_no_picture_is_sent_of_a_page_that_is_out_of_scope_though_a_part_of_it_was_not_read():
    document = scan(SLIP, SLIP, unread="A part seems to be handwritten.")
    shown = DocumentView(document).shown({2: [Span(0, len(SLIP))]}, "\n")
    with serve(model()) as server:
        usage = LlmEngine(server.settings(), None, draw=drawing.draw_page).extract(form_of(asked=DATE), [shown]).usage
    assert [picture.page for picture in usage.pictures] == [1]


def test_pages_are_divided_until_their_pictures_fit_the_context_or_the_servers_limit():
    pages = scan(*["Hire slip"] * 4, confidence=0.7)
    with serve(model()) as server:
        looked(server, pages, DATE, context_tokens=7000)
        assert [len(request.images) for request in server.requests] == [2, 2]
        limit = error(400, "At most 1 image(s) may be provided in one request.")
        server.script(lambda request: limit if len(request.images) > 1 else model())
        case = looked(server, pages, DATE)
    assert (case.complete, sum(len(request.images) == 1 for request in server.requests)) == (True, 4)


@pytest.mark.parametrize("more", [0, 30_000])
def test_however_a_server_counts_pictures_it_is_not_taken_to_cut_the_prompt(more):
    def counted(request):
        return completion(answering()(request), prompt_tokens=request.tokens + more)

    with serve(counted) as server:
        case = looked(server, scan(*["Hire slip"] * 4, confidence=0.7), DATE)
    assert (len(server.requests), case.run.notes) == (1, ())


def test_a_kept_reply_is_reused_only_for_the_same_pictures(monkeypatch):
    class Replies(dict):
        def put(self, key, reply, documents):
            self[key] = reply

    replies = Replies()
    with serve(model("20 April 2031", asked=[APRIL])) as server:
        first, again = (looked(server, scan(SLIP), DATE, replies).run.usage for _ in range(2))
        monkeypatch.setattr(drawing, "page_image", lambda *_: Image.new("L", (231, 300), 200))
        other = looked(server, scan(SLIP), DATE, replies).run.usage
    assert [usage.requests for usage in (first, again, other)] == [2, 0, 1]
    assert again.pictures == first.pictures


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (400, "Invalid content type. image_url is only supported by certain models."),
        (404, "No endpoints found that support image input"),
        (500, "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj"),
        (400, "scripted is not a multimodal model"),
        (400, "messages[1].content must be a string"),
    ],
)
def test_a_server_that_refuses_pictures_stops_the_run_with_what_to_do(status, message):
    with (
        serve(error(status, message)) as server,
        pytest.raises(UnavailableError, match=r"no pictures.*do without pictures"),
    ):
        looked(server, scan(SLIP, confidence=0.7), DATE)


@pytest.mark.parametrize(
    ("step", "cause"), [(model(""), "may be dropping pictures"), (completion(None, "content_filter"), "filter")]
)
def test_crops_that_were_not_read_are_a_failure_and_no_witness(step, cause):
    with serve(answering(asked=[APRIL]), step) as server:
        case = looked(server, scan(SLIP), DATE)
    assert (cause in case.run.failures[0], "picture" in case.cell("asked").witnesses) == (True, False)


def test_the_setting_sends_pictures_only_with_a_model_and_gives_way_to_the_flag():
    def looks(engine, flag, **settings):
        return choose_engine(Settings(model="m", **settings), form_of(a={}), engine, None, False, look=flag).look

    assert [looks(None, None), looks(None, None, look=True), looks(None, False, look=True)] == [False, True, False]
    assert not looks("local", None, look=True)
    with pytest.raises(UsageError, match="leave out the pictures"):
        looks("local", True)
    with pytest.raises(UsageError, match="True or False"):
        looks(None, "false")

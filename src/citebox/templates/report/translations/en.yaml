# A key that ends in ".one" is used when {count} is 1. Every catalogue has the same keys, apart from "reason.*".
kind: Cited report
case: Case
prepared: Prepared
standing: Status
standing.machine: Read by machine; not confirmed by a person
standing.some: "Read by machine; values decided by a person: {count} of {cells}"
standing.all: Every value was confirmed or corrected by a person
hint: Select a value or its number to see the place in the document.
english: ""
item: item {number}
row: row {number}, {column}
page: page {number}
pages: pages {ranges}
pages.one: page {ranges}
of: of
more: "{count} more"
citation: "Citation {number}: {source}"

template.failed: The form's own report failed, so this is the default one
review: Needs review
review.none: Nothing is flagged for review
review.none.detail: That is the machine's view. Check the citations that matter before you rely on them.
review.absent: No value was found for {count} of the {fields} fields.
review.count: "{count} points need review"
review.count.one: 1 point needs review
review.incomplete: May be incomplete
review.unread: Whatever is stated only there may be missing from this report.
review.below: "Marked in the findings, with the reasons:"
review.failure: Step that failed

coverage: Pages read
coverage.all: "{count} of {count} pages read"
coverage.all.one: 1 page read
coverage.rest: "{count} other pages read"
coverage.rest.one: 1 other page read
coverage.ink: Some handwriting or other ink not read
coverage.short: "{count} pages not read in full"
coverage.short.one: 1 page not read in full
coverage.closed: "{count} files could not be opened"
coverage.closed.one: 1 file could not be opened
coverage.pages: "{count} pages"
coverage.pages.one: 1 page
coverage.some: "{read} of {count} pages read in full"
coverage.some.one: 1 page
coverage.unopened: Could not be opened
coverage.unread: Not read in full
parts: How the files were divided
parts.scope: What was in scope
parts.condition: "Each must meet the condition:"
parts.lines: "lines {ranges}"
parts.lines.one: "line {ranges}"
parts.out: Out of scope
parts.out.by_person: A person left it out.
parts.unknown: Scope not settled
parts.unasked: Put in scope after the reading, so nothing has been taken from it yet.
parts.cited: "Read and cited:"
parts.gave: "Cited for: {fields}."
parts.gave_nothing: Nothing was found in it.
parts.gave_nothing.unread: Nothing was found in what could be read.
coverage.see: See page {number}
source.ocr: from the picture (OCR)
source.text: from the file's own text
source.mixed: from the file's own text and the picture (OCR)
source.plain: as text

findings: Findings
findings.row: Row
status.not_found: Not found
status.not_found.detail: Every page was read, and no value was found.
status.not_applicable: Does not apply
status.unread: Unknown, not read
status.unanswered: Unknown, not answered
status.unread.detail: The documents may still give it.
status.unsupported: No supported value
status.conflict: Sources differ
offered: "Offered and rejected:"
offered.quote: with the quote
rivals: "Also stated:"
alternatives: "Other candidates:"
accepted: "Accepted: {witnesses}."
witness.caption: at its own label
witness.position: in its place, with no rival
witness.two_readers: two readers agree
witness.supplied: supplied with its quote
witness.quotes: checked against its quotes
witness.calibration: sure enough by what was learned
witness.clean_ends: whole
witness.text_layer: digital text
witness.picture: read the same in the picture by a model
witness.second_reading: read the same twice
witness.printed_twice: printed twice
witness.words_and_figures: in words and in figures
witness.sum: it adds up
witness.ink: seen in the ink
witness.searched: no likely place was left
likeliest: "Likeliest place:"
mark.found: Quote found
mark.judged: Judged from the quote
mark.mended: Mended from the quote
mark.mended.short: mended
mark.near: Near match
mark.judged.short: judged
mark.near.short: near match

decided.confirmed: Confirmed
decided.corrected: Corrected
decided.by.confirmed: Confirmed by {who}, {when}.
decided.by.corrected: Corrected by {who}, {when}.
decided.before: "Before:"
decided.rerun: "The decision stands, but the latest reading gives:"
decided.cells: "{count} values confirmed by {who}, the last on {when}."
decided.cells.one: 1 value confirmed by {who}, {when}.
decided.at_once: Decided together with other values, not by itself.
decided.cells.at_once: "{count} of them were accepted together, not one by one."
decided.complete: List confirmed as complete by {who}, {when}.
decided.removed: "Removed by {who}, {when}:"
decided.removed.rerun: The removal stands, but the latest reading gives this again.
said.found: no value
said.not_found: not found
said.not_applicable: did not apply
said.unsupported: no supported value
said.conflict: differing values
said.unread: unknown
said.proposed: "{value}, unsupported"
status.absent: Not in the documents
mark.seen: Read in the picture by a model
mark.seen.short: read by a model
verdict.seen: A model read the value in the picture of this region; the page's text does not give it.
evidence.text: "The page's text has:"
mark.read: Read there by a person
mark.read.short: read by a person
verdict.read: A person read the value in this region; the machine did not verify it.
evidence.misread: "The machine read:"
review.rerun: "The latest reading disagrees with a decision on:"
coverage.looked: Looked at by {who}, {when}.
coverage.replaced: No longer among the case's documents; kept because a decision cites it.
lapsed: Decisions set aside
lapsed.detail: The form has changed since, and has no place for these.
lapsed.by: Decided by {who}, {when}.

sentence: sentence {number}
summary.left: Not written, as no language model was used.
summary.apart: "Kept out of the text, as their evidence failed:"
summary.judge: "Scores from 1 to 5 by the model {model}. They are its opinion of the drafts, and verify nothing."
summary.round: Draft
summary.kept: kept
summary.unjudged: Not judged
summary.coherence: Coherence
summary.completeness: Completeness
summary.specificity: Specificity
summary.accuracy: Accuracy
summary.accepted: Accepted as a whole by {who}, {when}.

findings.rest: The values in full
findings.other: Other values and notes
computed: Computed.
computed.from: "Computed from:"
status.unknown: Unknown
status.none: None
status.undetermined: Not determined by the documents
mark.presumed: Presumed
working: "C{number}"
working.of: "How this was computed: {label}"
workings: How values were computed
workings.key: No document states these. Each follows by a rule of the form from the values listed with it.
workings.again: the values given above as
workings.rule: "Rule:"

checks: Checks
check.see_review: See the points for review.
check.see_above: The reason is given above.
check.passed: Passed
check.failed: Failed
check.unknown: Not settled
check.empty: Not checked

evidence: Evidence
evidence.key: "Key:"
evidence.key.quote: the quote
evidence.key.value: the value
evidence.back: Back to the finding
evidence.row: "{heading}, row {number}"
evidence.rows: "{heading}, rows {first}–{last}"
evidence.count: "{count} citations"
evidence.strips: Only the cited lines are sharp, to keep this long report small.
viewer.loading: Loading the page…
viewer.unloaded: The picture of this page could not be loaded. Reload the report, or open the document itself.
evidence.lowest: Lowest confidence {confidence} (uncalibrated).
evidence.lowest.chance: "Lowest chance of being right: {chance}."
evidence.abridged: The HTML report has every value, under the same numbers.
evidence.page: Whole page
evidence.return: Back to citation
evidence.undrawn: This page could not be drawn, so its text is shown.
evidence.turned: Turned for reading.
evidence.chance: "Chance of being right: {chance}."
evidence.confidence: Confidence {confidence} (uncalibrated).
evidence.omitted: text left out
role.rival: one of the values stated
role.alternative: candidate only
verdict.stated: Quote found; it states the value.
verdict.judged: Quote found; the value is judged from it, not stated in it.
verdict.mended: Quote found; it states the value only once a misreading or an interruption is put right.
verdict.continued: Quote found; this is its part on this page, and the value is in another.
verdict.context: This is where a value was looked for.
verdict.alternative: A runner-up, not the answer.
verdict.rejected: Quote found, but it does not support the value offered.
verdict.near: The wording offered differs slightly from the document's, which is shown.

viewer: Source
viewer.inputs: Computed from
viewer.close: Close
viewer.previous: Previous citation of this value
viewer.next: Next citation of this value
viewer.in: Zoom in
viewer.out: Zoom out
viewer.page: Whole page
viewer.quote: Quote

about: About this report
about.engine: Read by
engine.local: citebox's own reader; no language model was asked
engine.local_with_opinion: citebox's own reader
engine.llm: A language model, whose quotes were checked against the documents
engine.answers: Answers supplied by the user, then checked against the documents
about.model: Model
about.prompt: prompt {version}
about.examples: Examples
about.examples_count: "The model was given passages of other cases with their right answers, up to {count} for each field."
about.examples_by_model: They were chosen by the embeddings of {model}.
about.examples_by_wording: They were chosen by their wording.
about.examples_given: "Given: {fields}."
about.examples_uncited: None of them is cited.
about.second_opinion: Second opinion
about.second_opinion_asked: The model was asked whether each quote answers its question. Its doubts go to review; its agreement confirms nothing.
about.pictures: Pictures sent
about.pictures.none: None, since nothing called for one.
about.pictures.pages: "Pages {pages} of {name}."
about.pictures.pages.one: "Page {pages} of {name}."
about.pictures.crops: "{count} crops, read without the page's text."
about.pictures.crops.one: 1 crop, read without the page's text.
about.usage: Usage
about.requests: "Requests sent: {requests}. Replies reused: {reused}. Tokens: {prompt} in, {completion} out."
about.form: Form
sorting: Sorting
sorting.no_form: None
sorting.waits: A person has to choose its form. Until then, no value is looked for.
sorting.by: Sorted by {who}, {when}.
sorting.fits: One form fits.
sorting.taught: It is like a file that a person sorted.
sorting.none_fits: No form fits.
sorting.in_doubt: It is in doubt which form fits, if any.
sorting.unread: Too little of it could be read to sort it.
verdict.sorting: These words speak for this form.
about.time: Time taken
about.notes: Notes
about.found: >-
  “Quote found” means that the cited words are in the document, as the machine read it, and carry the value.
  It does not mean that they answer the question: only a person can confirm a value.
about.accepted: >-
  A value is accepted without review only if something vouches that it answers the question, that it is whole, and that
  it was read rightly.
about.confidence: A confidence figure is uncalibrated, so it only ranks values for attention and is not the chance that one is right.
about.calibrated: Confidence is calibrated on {cases} labelled cases. It is the chance that a value is right.
about.promise: >-
  With {level} confidence, at most {error} of the values accepted without review are wrong, if new documents resemble
  those cases. That holds over many documents, not for any one, and says nothing of values that were not found.
about.no_promise: Those cases are not enough for a promise about the values accepted without review.
about.uncalibrated: "Uncalibrated, and outside any promise: {fields}."
sign.by: Reviewed by
sign.signature: Signature
sign.date: Date

"""Trial reports in which the number analysed can be taken for the number randomised, and a model that does so."""

import json
import re
from pathlib import Path

from citebox.db.learning import save_learning
from citebox.forms import load_form
from citebox.learning.labels.loader import read_labels
from citebox.learning.training_cases import from_label, to_store
from citebox.model.user import User
from citebox.review import service
from tests.builders import document_of
from tests.endpoint import said
from tests.review.office import decide

FORM = """\
form: paper
locale: en-US
fields:
  randomised: {type: int, ask: How many people were randomised., labels: [randomised]}
  site: {type: name, ask: Where the trial was run., labels: [run at]}
"""
NEW = "On the cardiac ward 92 patients were randomised to a stent or to rest. In the end 86 patients were analysed.\n"
PAPERS = {
    "heart": ("On a cardiac ward 140 patients were randomised to a stent or to Zorbatol. Then 131 were analysed.", 140),
    "teeth": ("Dentists in Quillhaven enrolled schoolchildren; 212 pupils were randomised, for varnish or floss.", 212),
    "knees": ("Runners with sore knees, 57 of them, were randomised between taping and Vexmoor exercises.", 57),
}
ANA = User(name="ana", role="reviewer")


def is_deciding(request):
    return "Another case:" in request.text


def model(request):
    """Alone it takes the number analysed. With examples it takes the number randomised."""
    own = request.body["messages"][-1]["content"]
    verbs = ["randomised"] if is_deciding(request) else ["analysed", "randomised"]
    found = [match for verb in verbs if (match := re.search(rf"(\d+)[a-z, ]* were {verb}", own))][:1]
    entries = {
        "randomised": [said(match[1], match[0]) for match in found],
        "site": [said(match[1], match[0]) for match in re.finditer(r"run at (\w+)", own)],
    }
    return {key: entries[key] for key in request.keys}


def shown(server):
    """Which of `PAPERS` the deciding requests held as examples, in order."""
    given = (line for request in server.requests for line in request.text.splitlines() if "Another case:" in line)
    return [name for line in given for name, (text, _) in PAPERS.items() if text[:30] in line]


def write_labels(*names):
    for name in names:
        Path(f"{name}.txt").write_text(PAPERS[name][0])
    lines = (json.dumps({"file": f"{name}.txt", "fields": {"randomised": PAPERS[name][1]}}) for name in names)
    Path("labels.jsonl").write_text("\n".join(lines))
    return Path("labels.jsonl")


def label(db, *names):
    """Stores what `citebox learn --from` would, without the time that it takes to train."""
    labels, _ = read_labels(write_labels(*names), load_form(Path("paper.yaml")))
    training_cases = [from_label([document_of(one.file.read_text(), name=one.file.name)], one) for one in labels]
    save_learning(db, "paper", [to_store(training_case) for training_case in training_cases], [])


def extract(citebox, file="new.txt", *more):
    return citebox("extract", file, "--form", "paper.yaml", "--json", *more)


def review(citebox, db, name, action="correct", user=ANA):
    """Runs one of `PAPERS` as a case of that name, and decides on its number."""
    Path(f"{name}.txt").write_text(PAPERS[name][0])
    assert extract(citebox, f"{name}.txt", "--case", name).status == 0
    office = service.ReviewService(db)
    order = service.DecisionInput(
        path="randomised", action=action, **{"typed": str(PAPERS[name][1])} if action == "correct" else {}
    )
    decide(office, user, service.case_id(office, name), order)
    return service.case_id(office, name)

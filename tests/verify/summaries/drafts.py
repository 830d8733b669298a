"""What a scripted model says as a writer and as a judge."""

from citebox.model.summary import CRITERIA

NOTE = """\
Visit of 4 March 2031
Odile Marchetti, 52, lives with her brother Tomas.
She has slept four hours a night for three weeks.
She denies suicidal thoughts.
Dose: 50 mg
"""


def sentence(text, *quotes):
    return {"quotes": [{"quote": quote} for quote in quotes], "sentence": text}


SLEEP = sentence("She sleeps 4 hours a night.", "slept four hours a night")
HOME = sentence("Odile Marchetti lives with Tomas.", "Odile Marchetti, 52, lives with her brother Tomas")
INVENTED = sentence("She has lost her job.", "I was let go from the mill")


def marks(usual, **scores):
    return {one: {"reason": f"A remark on {one}.", "score": scores.get(one, usual)} for one in CRITERIA}


def is_judging(request):
    return "coherence" in request.keys


def judging(writer, judge):
    return lambda request: judge if is_judging(request) else writer


def story(*sentences):
    return {"story": list(sentences)}


def form_of(**keys):
    return {"fields": {"story": {"type": "summary", "ask": "How she is.", **keys}}}


def prose(case, name="story"):
    return [cell.value for cell in case.fields[name].items if cell.status == "found"]


def codes(found):
    return [reason.code for reason in found.reasons]

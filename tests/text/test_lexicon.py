import ast
import re
from pathlib import Path

import pytest

import citebox
from citebox.text import lexicon

PACKAGE = Path(citebox.__file__).parent
ENGLISH = (PACKAGE / "text" / "lexicons" / "en.yaml").read_text()
DECLARED = set(re.findall(r"^([a-z_]+):", ENGLISH, re.M))
PIPELINE = ("extractor", "model", "ocr", "rules", "run", "text", "values", "verify", "templates/prompts")
SUBJECT_WORDS = re.compile(
    r"(?<![a-z])(?:patient|paciente|diagnos|symptom|psychi|depress|phq|medicat|drug|prescri|placebo|randomi[sz]|sertral"
    r"|deeds?\b|grant(?:or|ee)|mortgag|hipoteca|escritura|finca|notar[yi]|liens?\b|parcel"
    r"|invoice|receipt|factura|cashier)",
    re.I,
)
LOCAL_WORDS = re.compile(r"(?<![a-z])(?:jalan|taman|sdn|bhd|sanjuan|caborojo)")


def working_text(path):
    """What a file holds besides its docstrings and comments, which may give examples from any subject."""
    text = path.read_text()
    if path.suffix != ".py":
        return re.sub(r"(?m)^#.*|\{#.*?#\}", "", text)
    nodes = list(ast.walk(ast.parse(text)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    names = [getattr(node, key, None) for node in nodes for key in ("id", "attr", "name", "arg")]
    return "\n".join(one for one in (*strings, *names) if isinstance(one, str)).replace(r"\b", " ")


def found_in_pipeline(pattern, suffixes):
    paths = [path for room in PIPELINE for path in (PACKAGE / room).rglob("*") if path.suffix in suffixes]
    assert len(paths) > 100
    return {
        path.relative_to(PACKAGE).as_posix(): words for path in paths if (words := pattern.findall(working_text(path)))
    }


def test_only_the_forms_know_the_words_of_a_subject():
    assert found_in_pipeline(SUBJECT_WORDS, (".py", ".j2", ".yaml")) == {}


def test_only_locale_data_knows_the_words_of_a_place():
    assert found_in_pipeline(LOCAL_WORDS, (".py", ".j2")) == {}


def test_the_lists_that_are_used_are_exactly_those_declared():
    used = set()
    for path in PACKAGE.rglob("*.py"):
        text = path.read_text()
        if re.search(r"import lexicon|text\.lexicon import", text) or path.name == "lexicon.py":
            text = re.sub(r'(?s)""".*?"""|(?m:^ *@.*?$)', "", text)
            imported = " ".join(re.findall(r"text\.lexicon import (\([^)]*\)|.*)", text))
            used |= {name.lower() for name in re.findall(r"[A-Z_]+", imported)}
            used |= {name.lower() for name in re.findall(r'(?:lexicon\.(?=[A-Z])|entries\("|@)([A-Za-z_]{2,})', text)}
    for path in PACKAGE.glob("*/lexicons/*.yaml"):
        used |= set(re.findall(r"@([a-z_]+)", path.read_text()))
    assert used == DECLARED


def test_each_list_says_what_it_is_for():
    assert set(re.findall(r"^# .*\n([a-z_]+):", ENGLISH, re.M)) == DECLARED


def test_a_list_holds_the_words_of_every_language_locale_and_subject():
    assert {"street", "calle", "rue", "jalan"} <= lexicon.STREET_WORDS
    assert {"no", "date", "fecha", "invoice", "fax"} <= lexicon.CAPTION_WORDS  # "fax" is in a list that it includes


def test_a_pattern_matches_the_entries_of_the_lists_that_it_names():
    denials = lexicon.word_regex("@copulas not|@open_cues_before")
    assert denials.findall("It has\nbeen not; para descartar; this notion") == ["has\nbeen not", "para descartar"]


def test_an_empty_list_matches_nothing(monkeypatch):
    monkeypatch.setattr(lexicon, "entries", lambda name: ())
    assert re.search(lexicon.expand("a@anything"), "abc") is None


def test_an_unknown_list_is_an_error():
    with pytest.raises(AttributeError, match="declares no list “honourifics”"):
        lexicon.HONOURIFICS  # noqa: B018

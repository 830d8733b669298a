"""The form's own terms, which a sentence may use without a quote, and its other names for a thing."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from citebox.model.form import Field, Form
from citebox.text.folding import key_of
from citebox.text.phrases.search import is_one_of
from citebox.text.phrases.syntax import parse
from citebox.text.tokens import tokens
from citebox.verify.summaries.dictionary import plain_form


class Terms(NamedTuple):
    """A form's own wording."""

    headings: frozenset[str]
    """The headings of its fields, as token keys."""
    wording: tuple[str, ...]
    """The captions, options and phrases that the form writes in lower case."""
    phrases: Mapping[str, tuple[str, ...]]
    """By the key of an option, what states it: "Zoloft" is sertraline. That does not hold the other way round."""

    def has(self, words: str, language: str) -> bool:
        """Whether ordinary words with capitals, such as "Quitclaim Deed", are a term of the form and so no name."""
        if not all(plain_form(words[word.start : word.end], language) for word in tokens(words)):
            return False
        return key_of(words) in self.headings or is_one_of(self.wording, words)


def terms_of(form: Form) -> Terms:
    """The terms of all of a form's fields and columns."""
    fields, wording = list(_fields(form.fields)), list[str]()
    phrases: dict[str, tuple[str, ...]] = {}
    for _, field in fields:
        wording += field.captions
        for option, own in field.options.items():
            phrases[key_of(option)] = (*phrases.get(key_of(option), ()), *own)
            # One with a phrase such as "Chase" may name somebody, whichever way its key is written.
            wording += () if any(map(str.istitle, own)) else (option.replace("_", " "), *own)
    headings = frozenset(key_of(field.heading(name)) for name, field in fields)
    return Terms(headings, tuple(one for one in wording if one.islower() and not parse(one).gaps), phrases)


def _fields(fields: Mapping[str, Field]) -> Iterator[tuple[str, Field]]:
    for name, field in fields.items():
        yield name, field
        yield from _fields(field.columns)

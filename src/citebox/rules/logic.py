"""Operators over facts, in three values: what is not known stays so, unless the rest decides the result alone."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from citebox import values
from citebox.rules.arithmetic import called, equal, orders
from citebox.rules.exact import Plain, RuleError
from citebox.rules.facts import Fact, Many, Row, Term, fact, gap_of, lacking, missing, rim, unknown

Relation = Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in"]

_ORDERS = {"<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
NO_DAY = "A date has no day, and the answer depends on it."


def one(term: Term) -> Fact:
    if not isinstance(term, Fact):
        raise RuleError(f"{'a list' if isinstance(term, Many) else 'a row'} stands where one value is needed")
    return term


def listed(term: Term) -> Many[Fact | Row]:
    """A list that could not be had is an empty one with a gap."""
    if isinstance(term, Fact) and term.gap:
        return Many((), term.paths, term.gap, term.remarks)
    if not isinstance(term, Many):
        raise RuleError(f"{'a row' if isinstance(term, Mapping) else 'one value'} stands where a list is needed")
    return term


def lifted(function: Callable[..., Plain | None], *terms: Term) -> Fact:
    """A function of plain values, applied to facts. It gives None where a date's missing day would decide."""
    facts = [one(term) for term in terms]
    if gap := gap_of(facts):
        return lacking(gap, facts)
    try:
        value = function(*(each.value for each in facts))
    except RuleError as error:
        return refused(error, facts)
    return unknown(facts, why=NO_DAY) if value is None else fact(value, facts)


def refused(error: RuleError, facts: list[Fact]) -> Fact:
    """An `absent` word such as no_info is no number, and no fault either."""
    if any(each.absent and isinstance(each.value, str) for each in facts):
        return missing(facts)
    return unknown(facts, why=f"It cannot be worked out: {error}.")


def truth(term: Term) -> Fact:
    """A condition. Only yes and no are one: a number or a name is never taken for true."""
    return lifted(_truth, term)


def _truth(value: Plain) -> bool:
    answer = value == "yes" if value in ("yes", "no") else value
    if not isinstance(answer, bool):
        raise RuleError(f"{called(value)} stands where a condition is needed")
    return answer


def negated(term: Term) -> Fact:
    return lifted(lambda value: not _truth(value), term)


def connected(terms: Iterable[Term], decisive: bool) -> Fact:
    """`or` if `decisive` is true, else `and`. Operands that decide it alone are all that it cites."""
    truths = [truth(term) for term in terms]
    if deciding := [each for each in truths if each.value is decisive]:
        return fact(decisive, deciding)
    gap = gap_of(truths)
    return lacking(gap, truths) if gap else fact(not decisive, truths)


def related(relation: Relation, left: Term, right: Term) -> Fact:
    if relation in ("in", "not in"):
        return _within(left, right) if relation == "in" else negated(_within(left, right))
    if relation in ("==", "!="):
        return lifted(equal, left, right) if relation == "==" else negated(lifted(equal, left, right))

    def holds(ours: Plain, theirs: Plain) -> bool | None:
        ways = orders(ours, theirs)
        return True if ways <= _ORDERS[relation] else None if ways & _ORDERS[relation] else False

    return lifted(holds, left, right)


def _within(part: Term, whole: Term) -> Fact:
    if isinstance(whole, Fact):
        return lifted(_has_words, whole, part)
    items = listed(whole)
    return connected([*(lifted(equal, part, item) for item in items), negated(rim(items))], decisive=True)


def _has_words(text: Plain, words: Plain) -> bool:
    if not (isinstance(text, str) and isinstance(words, str)):
        raise RuleError("in looks for a value in a list, or for words in text")
    return bool(values.places("text", words, text, None))

"""Three-valued operators over facts: what is not known stays so, unless the rest decides the result alone."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from citebox import values
from citebox.rules.arithmetic import equal, orders, type_in_words
from citebox.rules.exact import Plain, RuleError
from citebox.rules.facts import Fact, Many, Row, Term, fact, gap_of, lacking, membership, missing, unknown

Relation = Literal["==", "!=", "<", "<=", ">", ">=", "in", "not in"]

_ORDERS = {"<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
NO_DAY = "A date has no day, and the answer depends on it."


def as_fact(term: Term) -> Fact:
    """The term as one value. Raises `RuleError` for a list or a row."""
    if not isinstance(term, Fact):
        raise RuleError(f"{'a list' if isinstance(term, Many) else 'a row'} stands where one value is needed")
    return term


def as_list(term: Term) -> Many[Fact | Row]:
    """The term as a list. A fact with a gap becomes an empty list with that gap, and any other raises `RuleError`."""
    if isinstance(term, Fact) and term.gap:
        return Many((), term.paths, term.gap, term.remarks)
    if not isinstance(term, Many):
        raise RuleError(f"{'a row' if isinstance(term, Mapping) else 'one value'} stands where a list is needed")
    return term


def apply_to_facts(function: Callable[..., Plain | None], *terms: Term) -> Fact:
    """Applies a function of plain values to facts.

    The result cites them all, and has a gap if any has. The function gives None where a date's missing day would
    decide.
    """
    facts = [as_fact(term) for term in terms]
    if gap := gap_of(facts):
        return lacking(gap, facts)
    try:
        value = function(*(each.value for each in facts))
    except RuleError as error:
        return refused(error, facts)
    return unknown(facts, why=NO_DAY) if value is None else fact(value, facts)


def refused(error: RuleError, facts: list[Fact]) -> Fact:
    """The result of an operation that failed on `facts`.

    It is unknown, or missing if one of them is an `absent` word such as no_info, which is no number and no fault
    either.
    """
    if any(each.absent and isinstance(each.value, str) for each in facts):
        return missing(facts)
    return unknown(facts, why=f"It cannot be worked out: {error}.")


def truth(term: Term) -> Fact:
    """The term as true or false. Only yes and no count: a number or a name is never taken for true."""
    return apply_to_facts(_truth, term)


def _truth(value: Plain) -> bool:
    answer = value == "yes" if value in ("yes", "no") else value
    if not isinstance(answer, bool):
        raise RuleError(f"{type_in_words(value)} stands where a condition is needed")
    return answer


def negated(term: Term) -> Fact:
    """The logical `not` of a condition."""
    return apply_to_facts(lambda value: not _truth(value), term)


def combine_conditions(terms: Iterable[Term], decisive: bool) -> Fact:
    """The `or` of conditions if `decisive` is true, and else their `and`.

    Operands that decide it alone are all that it cites.
    """
    truths = [truth(term) for term in terms]
    if deciding := [each for each in truths if each.value is decisive]:
        return fact(decisive, deciding)
    gap = gap_of(truths)
    return lacking(gap, truths) if gap else fact(not decisive, truths)


def compare_facts(relation: Relation, left: Term, right: Term) -> Fact:
    """The result of a comparison, such as `left <= right` or `left in right`."""
    if relation in ("in", "not in"):
        return _within(left, right) if relation == "in" else negated(_within(left, right))
    if relation in ("==", "!="):
        return apply_to_facts(equal, left, right) if relation == "==" else negated(apply_to_facts(equal, left, right))

    def holds(ours: Plain, theirs: Plain) -> bool | None:
        ways = orders(ours, theirs)
        return True if ways <= _ORDERS[relation] else None if ways & _ORDERS[relation] else False

    return apply_to_facts(holds, left, right)


def _within(part: Term, whole: Term) -> Fact:
    if isinstance(whole, Fact):
        return apply_to_facts(_has_words, whole, part)
    items = as_list(whole)
    return combine_conditions(
        [*(apply_to_facts(equal, part, item) for item in items), negated(membership(items))], decisive=True
    )


def _has_words(text: Plain, words: Plain) -> bool:
    if not (isinstance(text, str) and isinstance(words, str)):
        raise RuleError("in looks for a value in a list, or for words in text")
    return bool(values.places("text", words, text, None))

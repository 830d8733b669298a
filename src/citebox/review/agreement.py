"""How often two reviewers agree, field by field."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from citebox.model.queue import Agreement, Pair


def agreement_by_field(counts: Mapping[Pair, int]) -> list[Agreement]:
    """Each field's agreement, from how often each pair of answers was given."""
    by_field: dict[str, dict[Pair, int]] = defaultdict(dict)
    for pair, count in counts.items():
        by_field[pair.field][pair] = count
    return [
        Agreement(
            field=name,
            compared=sum(pairs.values()),
            agreed=sum(count for pair, count in pairs.items() if pair.agreed),
            kappa=_kappa({pair: count for pair, count in pairs.items() if pair.first is not None}),
        )
        for name, pairs in by_field.items()
    ]


def _kappa(pairs: Mapping[Pair, int]) -> float | None:
    """Cohen's kappa: the agreement beyond what each reviewer's own use of the options would give by chance."""
    firsts: Counter[str | None] = Counter()
    seconds: Counter[str | None] = Counter()
    for pair, count in pairs.items():
        firsts[pair.first] += count
        seconds[pair.second] += count
    total = firsts.total()
    observed = total * sum(count for pair, count in pairs.items() if pair.agreed)
    by_chance = sum(count * seconds[option] for option, count in firsts.items())
    return None if by_chance == total**2 else (observed - by_chance) / (total**2 - by_chance)

"""Which of the machine's models, scripts and metrics a table's names mean."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations

from cinegauge.analysis.agreement.scores import MetricKey
from cinegauge.errors import InputError
from cinegauge.script.tables import as_id, column_name

_MOST_SHOWN = 4


def respellings(given: Collection[str], known: Collection[str]) -> dict[str, str]:
    """For names that differ from a known one only as a spreadsheet or a typist changes them."""
    loosely: dict[str, list[str]] = {}
    for name in known:
        loosely.setdefault(_loose(name), []).append(name)
    found = {name: loosely.get(_loose(name), []) for name in given if name not in known}
    # A table that has both `a` and `A` means two things by them.
    return {name: to[0] for name, to in found.items() if len(to) == 1 and to[0] not in given}


def _loose(name: str) -> str:
    return re.sub(
        r"^0+(?=\d+$)", "", as_id(" ".join(unicodedata.normalize("NFKC", name).casefold().split()))
    )


def metrics_meant(
    rated: Collection[MetricKey], scored: Collection[MetricKey], renamed: Mapping[str, str]
) -> dict[MetricKey, MetricKey | None]:
    for name in renamed.keys() - {metric for _, metric in rated}:
        raise InputError(f"--as names {name!r}, and the ratings have {some(m for _, m in rated)}.")
    meant = {key: _metric_meant(key, scored, renamed) for key in rated}
    for first, second in combinations(rated, 2):
        protocols = {first[0], second[0]} - {""}
        differ = len(protocols) > 1 or (
            first[1] != second[1] and renamed.keys() & {first[1], second[1]}
        )
        if differ and (key := meant[first]) and key == meant[second]:
            raise InputError(
                f"The ratings of {_full(first)} and of {_full(second)} would both be held against "
                f"{_full(key)}. Leave one out, or tell the machine's apart by protocol."
            )
    return meant


def _full(key: MetricKey) -> str:
    return ".".join(filter(None, key))


def _metric_meant(
    rated: MetricKey, scored: Collection[MetricKey], renamed: Mapping[str, str]
) -> MetricKey | None:
    protocol, metric = ("", renamed[rated[1]]) if rated[1] in renamed else rated
    found = [
        key
        for key in scored
        if column_name(metric) in (column_name(key[1]), column_name(_full(key)))
        and (protocol == key[0] or not protocol or not key[0])
    ]
    found = [key for key in found if key[1] == metric] or found
    if len(found) > 1:
        raise InputError(
            f"The metric {metric!r} is in {' and '.join(key[0] or 'no protocol' for key in found)}."
            f" Give the ratings a protocol column, or give `agree`"
            f" --as {rated[1]}={_full(found[0])}."
        )
    return found[0] if found else None


def no_such_metric(
    key: MetricKey, renamed: Mapping[str, str], scored: Collection[MetricKey]
) -> str:
    protocol, rated = key
    metric, ids = renamed.get(rated, rated), list(dict.fromkeys(id for _, id in scored))
    if metric in ids:
        return "the machine scores that metric under another protocol"
    if protocol and rated not in renamed and all(of not in ("", protocol) for of, _ in scored):
        return f"the machine has no scores under {protocol!r} (add it to `eval --protocol`)"
    nearest = some(difflib.get_close_matches(metric, ids, n=len(ids) or 1, cutoff=0))
    remedy = f"rename it, or give `agree` --as {rated}=ID"  # `report --ratings` has no --as.
    return f"the machine has no {metric!r}, but {nearest} ({remedy})"


def some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - _MOST_SHOWN} more" * (len(distinct) > _MOST_SHOWN)
    return ", ".join(map(repr, distinct[:_MOST_SHOWN])) + more

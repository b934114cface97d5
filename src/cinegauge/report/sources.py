"""What measured each metric across a run, or why nothing did, and how each model cuts."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from cinegauge.evaluation.run import Run, slates
from cinegauge.report.words import Words


@dataclass(frozen=True)
class Sources:
    """The commonest comes first in each."""

    measured: list[str]
    unmeasured: list[str]
    unasked: list[str]


_KNOWN: WeakKeyDictionary[Run, dict[str, dict[str, Sources]]] = WeakKeyDictionary()


def sources_of(run: Run, protocol: str) -> dict[str, Sources]:
    known = _KNOWN.setdefault(run, {})
    if protocol not in known:
        known[protocol] = _counted(run, protocol)
    return known[protocol]


def _counted(run: Run, protocol: str) -> dict[str, Sources]:
    counts = Counter(
        (id, score.status, score.source)
        for slate in slates(run)
        for id, score in slate.scores.get(protocol, {}).items()
    )
    found: dict[str, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for (id, status, source), _ in counts.most_common():
        # A mean of parts joins their sources, and may go on to count them.
        each = source.partition("; ")[0].split(" + ") if status == "ok" else [source]
        found[id][status] |= dict.fromkeys(each)
    return {
        id: Sources(*(list(own[status]) for status in ("ok", "unmeasured", "na")))
        for id, own in found.items()
    }


def cutting_of(run: Run, model: str, t: Words) -> str:
    edits = [slate.cutting for slate in slates(run) if slate.model == model and slate.cutting]
    if not edits:
        return ""
    faults = []
    if missing := sum(edit.missing for edit in edits):
        asked = sum(edit.asked for edit in edits)
        faults.append(t("missing {missing} of {asked} cuts", missing=missing, asked=asked))
    if unasked := sum(edit.unasked for edit in edits):
        faults.append(t("{count} unasked", count=unasked))
    if moved := sum(edit.moved for edit in edits):
        faults.append(t("{count} out of order", count=moved))
    return t.listed(faults) or t("as scripted")

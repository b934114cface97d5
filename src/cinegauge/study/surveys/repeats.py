"""A response counts once, however often it is downloaded."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from cinegauge.errors import InputError
from cinegauge.report.words import ENGLISH
from cinegauge.study.surveys.ballots import Ballot

Earlier = Mapping[str, list[list[int]]]
"""The rankings of each response that was read before, by its handle."""


def once_each(ballots: Iterable[Ballot]) -> list[Ballot]:
    """Of several copies of a response, the fullest."""
    kept: dict[str, Ballot] = {}
    for ballot in ballots:
        first = kept.setdefault(ballot.handle, ballot)
        earlier = {ask.tag: order for ask, order in first.orders}
        for ask in (ask for ask, order in ballot.orders if earlier.get(ask.tag, order) != order):
            raise ballot.conflict(ask)
        if len(ballot.orders) > len(first.orders):
            kept[ballot.handle] = ballot
    return list(kept.values())


def require_no_disguise(ballots: Sequence[Ballot], earlier: Earlier) -> None:
    """With its ids or times changed, or under another --version, a file would count again."""
    present, absent = {b.handle for b in ballots}, defaultdict[tuple[str, int], list[str]](list)
    for handle in (handle for handle in earlier if handle not in present):
        tool, number, _ = handle.split(":")
        absent[tool, int(number)].append(repr(earlier[handle]))
    for (tool, version), before in absent.items():
        new = [
            repr(ballot.rankings)
            for ballot in ballots
            if ballot.handle not in earlier and ballot.tool == tool
            if ballot.version == version or not ballot.tagged
        ]
        alike = (Counter(new) & Counter(before)).total()
        if 2 * alike > min(len(new), len(before)):
            fix = "Give the file with its ids and times as they were downloaded."
            if not (ballots[0].tagged or ballots[0].version == version):
                fix = f"Those were read as version {version}."
            raise InputError(
                f"{ballots[0].path}: {alike} of its new responses have the very rankings of ones "
                f"read before. {fix} If they are other people's, add --allow-alike."
            )


def doubts(ballots: Sequence[Ballot], earlier: Earlier) -> list[str]:
    """Without an id, two people can look like one. A later download begins with the known ones."""
    first_new = next((b.line for b in ballots if b.handle not in earlier), ballots[-1].line)
    late = [b for b in ballots if b.line > first_new and b.handle in earlier and not b.identified]
    note = (
        "Taken as read before, by their rankings and their minute alone: row "
        f"{ENGLISH.listed(str(ballot.line) for ballot in late)}. "
        "If they are other people's, change those rows' minutes and import again."
    )
    return [note] if late else []

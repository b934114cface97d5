"""A run as if its suite held only the scripts with certain tags."""

from collections.abc import Sequence

from cinegauge.analysis.groupings import Label, groupings, labels_of
from cinegauge.errors import InputError
from cinegauge.evaluation.check import missing_lines
from cinegauge.evaluation.run import Run, run_of

_NAMED = 40


def narrowed(run: Run, tags: Sequence[str]) -> Run:
    """To the scripts that have all of `tags`, and the models that have a video of any of them."""
    header = run.header
    labels = {script.id: labels_of(script) for script in header.scripts}
    kept = set(labels).intersection(*(_tagged(tag, labels) for tag in tags))
    if not (planned := [key for key in header.planned if key[1] in kept]):
        known = [f"{each.id}:{group}" for each in groupings(labels) for group in each.groups]
        raise InputError(
            f"No script with a video is tagged {' and '.join(map(repr, tags))}. "
            f"The tags that divide this suite are: {', '.join(known[:_NAMED]) or 'none'}."
        )
    protocols = [
        card.protocol
        for card in header.cards
        if any(header.applies_under(card.protocol).get(id) for id in kept)
    ]
    settings = header.setup.settings.model_copy(update={"protocols": protocols})
    models = list(dict.fromkeys(model for model, _, _ in planned))
    missing = [(model, id) for model, id in header.missing if id in kept and model in models]
    outdated = set(missing_lines(header.missing))
    scope = f"Only the {len(kept)} of {len(labels)} scripts with these tags:\n{'; '.join(tags)}"
    wanted = {tag.casefold().rpartition(":")[2] for tag in tags}
    if any(each.inferred and each.group.casefold() in wanted for id in kept for each in labels[id]):
        scope += "\nSome were inferred, and may be wrong."
    update = {
        "scripts": [script for script in header.scripts if script.id in kept],
        "applies": {id: ids for id, ids in header.applies.items() if id in kept},
        "also_applies": {
            name: {id: ids for id, ids in applies.items() if id in kept}
            for name, applies in header.also_applies.items()
        },
        "references": {id: own for id, own in header.references.items() if id in kept},
        "setup": header.setup.model_copy(update={"settings": settings}),
        "scorecards": [card for card in header.scorecards if card.protocol in protocols],
        "models": models,
        "planned": planned,
        "missing": missing,
        "findings": [*missing_lines(missing), *(f for f in header.findings if f not in outdated)],
        "preface": f"{scope}\n{header.preface}".strip(),
        "trials": [],
    }
    return run_of(run.folder, header.model_copy(update=update), run.films.cans)


def _tagged(tag: str, labels: dict[str, list[Label]]) -> set[str]:
    """`tag` is `Sci-Fi` or `genre:Sci-Fi`, in any case."""
    found: dict[str, set[str]] = {}
    for id, own in labels.items():
        for label in own:
            full = f"{label.grouping}:{label.group}".casefold()
            if tag.casefold() in (full, label.group.casefold()):
                found.setdefault(full, set()).add(id)
    groups = list(found.values())
    if any(group != groups[0] for group in groups):
        raise InputError(
            f"The tag {tag!r} could be {' or '.join(sorted(found))}. Give one of those."
        )
    return groups[0] if groups else set()

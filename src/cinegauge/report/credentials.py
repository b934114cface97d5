"""Which judge scored a run, and how far its metrics were validated under that judge."""

from collections import Counter
from collections.abc import Sequence

from cinegauge.evaluation.run import Run
from cinegauge.operators.trained.head import BUILT_IN, HEAD, HeadCard
from cinegauge.report.analyses.cells import Desk
from cinegauge.report.words import Words


def judge_of(run: Run) -> str | None:
    identity = run.header.setup.networks.get("judge")
    consulted = run.header.setup.settings.protocols != ["quality"]
    return identity.split("@")[0] if identity and consulted else None


def credentials(run: Run, desks: Sequence[Desk], t: Words) -> list[str]:
    trust = {(row.protocol, row.metric): row for row in run.header.trust}
    told = [_on_judge(run, t), *(_on_head(card, t) for card in run.header.heads)]
    for desk in desks:
        lead = desk.results.sheet.headline[0]
        if (row := trust.get((desk.protocol, lead))) and desk.results.sheet.has(lead):
            said = {"metric": desk.full_name(lead), "standing": t.stored(row.standing)}
            if _kind(row.standing) == "faults":
                told.append(t("{metric}: {standing}; never held against people.", **said))
            else:
                told.append(t("{metric}: {standing}.", **said))
    standings = [
        row.standing if (row := trust.get((desk.protocol, id))) else ""
        for desk in desks
        for id in dict.fromkeys(each.metric for each in desk.results.standings)
    ]
    kinds = Counter(map(_kind, standings))
    counted = t(
        "Metrics scored here: {count}. Held against people's ratings: {people} (weak: {weak}). "
        "Only against faults planted in real videos: {faults}. A spot check or none: {rest}.",
        count=len(standings),
        people=kinds["people"] + kinds["weak"],
        **{kind: kinds[kind] for kind in ("weak", "faults", "rest")},
    )
    return [*told, counted] if standings else told


def _on_judge(run: Run, t: Words) -> str:
    if not (judge := judge_of(run)):
        return t("No judge was used: only what the operators measure has a score.")
    if run.header.setup.settings.judge == "local":
        return t("The judge was {judge}, a small model that answers yes or no.", judge=judge)
    return t(
        "The judge was {judge}, which cinegauge has not validated. "
        "The commands controls and agree test it.",
        judge=judge,
    )


def _on_head(card: HeadCard, t: Words) -> str:
    held = card.held_out
    figures = {name: f"{figure.value:.2f}" for name, figure in held.macro_f1.items()}
    said = t(
        "{field} was read by the trained head {id}, which knows: {labels}. On {count} held-out "
        "frames of its own set, its macro-F1 was {head}, and the built-in operator's {built_in}.",
        field=card.field,
        id=card.id,
        labels=t.listed(
            ("|".join(own) for own in card.labels if own[0] not in card.unlearnt), None
        ),
        count=held.frames,
        head=figures[HEAD],
        built_in=figures.get(BUILT_IN) or t("not measured"),
    )
    if held.by_film:
        return said
    return f"{said} {t('Those frames were not split by film, which may flatter the head.')}"


def _kind(standing: str) -> str:
    if "with people" in standing:
        return "weak" if standing.startswith("weak") else "people"
    return "faults" if "caught" in standing else "rest"

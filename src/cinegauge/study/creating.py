"""From scripts and videos to a stored study."""

import logging
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check, Probed, missing_lines
from cinegauge.evaluation.progress import Progress
from cinegauge.runner import Failure, LocalRunner
from cinegauge.script import Language, Script
from cinegauge.script.queries import script_language
from cinegauge.store.memo import digest
from cinegauge.store.outputs import require_savable
from cinegauge.study import questions
from cinegauge.study.attention import attention_checks
from cinegauge.study.blinding import giveaways
from cinegauge.study.brief import Brief
from cinegauge.study.design import Clip, Design, Dimension, Question, Story
from cinegauge.study.dimensions import dimensions_for
from cinegauge.study.material import Material
from cinegauge.study.prints import Printing, print_references
from cinegauge.study.store import (
    STORE,
    Study,
    clip_path,
    discard_if_unfinished,
    is_study,
    new_study,
)

log = logging.getLogger(__name__)


def require_room(out: Path) -> None:
    discard_if_unfinished(out)
    if is_study(out):
        raise InputError(f"{out} is a study already, and may hold answers. Choose another folder.")
    require_savable(out / STORE)


def create(
    material: Material, brief: Brief, language: Language | None, out: Path, runner: LocalRunner
) -> Study:
    dimensions = dimensions_for(brief.task, brief.dimensions, brief.metrics, material.taxonomy)
    consent = brief.consent_text()
    sounding = [] if brief.mute else _sounding(material.check)
    dimensions = [dimension for dimension in dimensions if sounding or not dimension.sound]
    if not dimensions:
        raise InputError("Those metrics are all of sound, and the videos would have none.")
    asked = {s.id: _questions(s, dimensions, material, brief) for s in material.scripts}
    if not any(asked.values()):
        needs = "events" if brief.task == "checklist" else "anything that those metrics ask about"
        raise InputError(f"No script has {needs}, so raters would have nothing to answer.")
    films = [probed for probed in material.check.films if asked[probed.film.script]]
    clips, unreadable = _print(films, brief, out, runner)
    stories, left_out = [], []
    for script in material.scripts:
        story = _story(script, clips[script.id], asked[script.id], material, out)
        seen = {q.dimension for q in story.questions} - {d.id for d in dimensions if d.sound}
        answerable = [model for model in story.models if seen or model in sounding]
        if len(answerable) >= (2 if brief.task == "ranking" else 1):
            stories.append(story)
        else:
            why = "too few videos" if story.questions else "nothing that this task asks about"
            left_out.append(f"left out: {script.id} has {why}")
    if not stories:
        raise InputError("\n".join(["No script has videos enough to compare.", *unreadable]))
    design = brief.new_design(
        language=language
        or Counter(script_language(s.script) for s in stories).most_common()[0][0],
        models=[m for m in material.check.models if any(m in story.models for story in stories)],
        sounding=sounding,
        dimensions=dimensions,
        stories=stories,
        stories_per_rater=min(brief.stories_per_rater or len(stories), len(stories)),
        checks=attention_checks(stories, brief.attention, out),
        consent=consent,
        unreadable=unreadable,
    )
    design.findings = [*left_out, *_findings(design, material, brief)]
    return new_study(out, design, invitations=brief.invitations)


def _sounding(check: Check) -> list[str]:
    return [model for model, infos in check.infos.items() if any(i.has_sound for i in infos)]


def _questions(
    script: Script, dimensions: Sequence[Dimension], material: Material, brief: Brief
) -> list[Question]:
    if brief.task == "checklist":
        return list(questions.checklist_questions(script))
    if brief.task == "ranking" or brief.dimensions:
        return [Question(dimension=dimension.id) for dimension in dimensions]
    metrics = material.taxonomy.select([dimension.id for dimension in dimensions])
    return list(questions.rubric_questions(script, metrics, material.pictures.get(script.id, {})))


def _print(
    films: Sequence[Probed], brief: Brief, out: Path, runner: LocalRunner
) -> tuple[dict[str, list[Clip]], list[str]]:
    """Each script's clips, and the cause for each video that gave none."""
    clips: dict[str, list[Clip]] = defaultdict(list)
    unreadable = [probed.error for probed in films if probed.error]
    readable = [(probed.film, probed.reel) for probed in films if probed.reel and not probed.error]
    progress = Progress(len(readable), len(readable))
    for film, reel in readable:
        # By content, so that a stopped command goes on where it was and takes nothing stale.
        id = digest(reel.digest, film.model, film.script, film.sample, brief.size, brief.mute)[:32]
        made = runner.run(Printing(film.paths, clip_path(out, id), brief.size, brief.mute))
        if isinstance(made, Failure):
            unreadable.append(made.about(film.paths))
        else:
            source = {"model": film.model, "sample": film.sample, "sha256": reel.sha256}
            clips[film.script].append(Clip(id=id, duration_s=made, **source))
        log.info("%s", progress.advance(1, f"{film.model}/{film.script}"))
    return clips, unreadable


def _story(
    script: Script, clips: list[Clip], asked: list[Question], material: Material, out: Path
) -> Story:
    return Story(
        script=script,
        characters=questions.characters_of(script),
        directions=questions.directions_of(script),
        references=print_references(material.pictures.get(script.id, {}), out),
        clips=clips,
        questions=asked,
    )


def _findings(design: Design, material: Material, brief: Brief) -> Iterator[str]:
    check = _as_printed(material.check, brief)
    yield from missing_lines([pair for pair in check.missing if pair[1] in design.story])
    yield from (f"unreadable: {error}" for error in design.unreadable)
    yield from (*check.uneven_samples, *check.differences, *material.warnings)
    if any(dimension.names_characters for dimension in design.dimensions):
        for story in (story for story in design.stories if not story.characters):
            yield f"no characters: none was found in {story.script.id}. Name them in its `cast`."
    yield from giveaways(design)


def _as_printed(check: Check, brief: Brief) -> Check:
    alike: dict[str, object] = {"has_sound": False} if brief.mute else {}
    alike |= dict(zip(("width", "height"), brief.size or (), strict=False))
    films = [replace(p, info=p.info and p.info.model_copy(update=alike)) for p in check.films]
    return replace(check, films=films)

"""Stored runs with chosen grades, for what reads a run."""

from cinegauge.evaluation.record import FilmResult, Header, Settings, Setup
from cinegauge.evaluation.run import read_run
from cinegauge.protocols.filmbench.aggregation import aggregate, all_failed
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script, Shot
from cinegauge.store.run import write_run_store

TAXONOMY = read_taxonomy()
METRICS = TAXONOMY.select(["sharpness"])


def stored(folder, sharpness, text="Rain.", judge="none", references=None, scripts=()):
    """`sharpness` maps (model, script, sample) to a score, a verdict, None if it failed, or a
    mapping of any sub-metrics to their scores."""
    given = {script.id: script for script in scripts}
    scripts = {id: Script(id=id, shots=[Shot(text=text)]) for _, id, _ in sharpness} | given
    graded = {"sharpness"}.union(*(each for each in sharpness.values() if isinstance(each, dict)))
    axes = [axis.id for axis in TAXONOMY.axes if graded & {metric.id for metric in axis.metrics}]
    settings = Settings(
        protocols=["filmbench"], metrics=[], judge=judge, precision="float32", no_sound="skip"
    )
    header = Header(
        setup=Setup(package_version="0", settings=settings, networks={}, rubric_hash="0"),
        taxonomy=TAXONOMY,
        bands=CALIBRATION.measures,
        scripts=list(scripts.values()),
        applies={id: ["overall", *axes, *sorted(graded)] for id in scripts},
        references={id: references or {} for id in scripts},
        models=list(dict.fromkeys(model for model, _, _ in sharpness)),
        planned=list(sharpness),
        missing=[],
        findings=[],
    )
    with write_run_store(folder) as store:
        store.begin(header.model_dump_json())
        for (model, id, sample), value in sharpness.items():
            verdicts = _verdicts(scripts[id], value)
            film = FilmResult(model=model, script=id, sample=sample, files=[], verdicts=verdicts)
            store.keep_film(film.key, film.model_dump_json())
    return read_run(folder)


def _verdicts(script, value):
    if value is None:
        return all_failed(script, METRICS, TAXONOMY, "empty")
    if isinstance(value, Verdict):
        return aggregate([value], TAXONOMY)
    if isinstance(value, dict):
        return aggregate([_ok(id, each, each / 100) for id, each in value.items()], TAXONOMY)
    return aggregate([_ok("sharpness", value, 0.5)], TAXONOMY)


def _ok(metric, value, raw):
    return Verdict(protocol="filmbench", metric=metric, status="ok", value=value, raw=raw)


def by_script(**scores):
    """From each model's list of scores, one for each script. `...` is a missing video."""
    return {
        (model, f"s{number:02}", 0): score
        for model, own in scores.items()
        for number, score in enumerate(own)
        if score is not ...
    }


def evidence_in(folder):
    """All that the page can load."""
    return "".join(path.read_text("utf-8") for path in (folder / "evidence").iterdir())


def holds(now, then):
    """Whether all that was stored is still there. Fields may have been added."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then

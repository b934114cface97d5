"""A simulated run of the FilmBench paper's size. Its scores mean nothing; its bulk is lifelike."""

from pathlib import Path

import numpy as np
from PIL import Image

from cinegauge.evaluation.record import CitedFrame, FilmResult, Header, Settings, Setup, VideoFile
from cinegauge.evaluation.vouching import trust_under
from cinegauge.operators.breakdown import Breakdown, FoundShot
from cinegauge.protocols.editing import Edit, Placed
from cinegauge.protocols.filmbench.aggregation import aggregate
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy
from cinegauge.protocols.verdict import Evidence, Exchange, Verdict, unscored
from cinegauge.script import Script, Shot
from cinegauge.store.run import frame_path, write_run_store

T2V, SINGLE_SHOT, R2V = 515, 113, 654
SKILLS = [1.0, 0.93, 0.9, 0.7, 0.55, 0.52, 0.3, 0.1, -0.3]
SILENT, WITHOUT_R2V = {8}, {3, 8}
GENRES = "Action Comedy Crime Drama Fantasy Horror Mystery Romance Sci-Fi War Western Animation"
KINDS = ("scene", "character", "prop")
BEATS = (
    'The courier leans over the counter and says, "We leave before the tide turns."',
    "The courier sprints along the pier, leaps a crate and fights off two guards.",
    "The courier waits by the window while rain runs down the glass.",
)
DETAIL = " Lamps hang over wet planks, and boats lie in the haze behind her red coat." * 4
SHOT_S, FRAMES = 3.0, 64
TAXONOMY = read_taxonomy()


def simulate(folder: Path, seed: int = 0) -> int:
    """Returns the number of videos."""
    rng = np.random.default_rng(seed)
    scripts = [_script(number, rng) for number in range(T2V + R2V)]
    models = [f"model_{letter}" for letter in "abcdefghi"]
    planned = [
        (row, script)
        for row in range(len(models))
        for script in scripts
        if not (script.references and row in WITHOUT_R2V)
    ]
    ease = {script.id: rng.normal(0.5 * (len(script.shots) == 1), 0.5) for script in scripts}
    gifts = rng.normal(0, 0.15, (len(models), len(TAXONOMY.metrics)))
    gifts += rng.normal(0, 0.5, len(TAXONOMY.metrics)) + np.array(SKILLS)[:, None]
    with write_run_store(folder) as store:
        store.begin(_header(scripts, models, planned).model_dump_json())
        for row, script in planned:
            film = _film(models[row], script, gifts[row] + ease[script.id], row in SILENT, rng)
            store.keep_film(film.key, film.model_dump_json())
    for number in range(FRAMES):
        path = frame_path(folder, f"{number:064x}")
        path.parent.mkdir(exist_ok=True)
        Image.new("RGB", (384, 216), tuple(rng.integers(256, size=3).tolist())).save(path)
    return len(planned)


def _script(number, rng):
    task = "t2v" if number < T2V else "r2v"
    count = 1 if number < SINGLE_SHOT else rng.integers(4, 6)
    return Script(
        id=f"{task}-{number}",
        genre=str(rng.choice(GENRES.split())),
        tags=[task, str(rng.choice(["Chinese", "International"]))],
        references={f"{rng.choice(KINDS)}1": "reference.png"} if task == "r2v" else {},
        shots=[Shot(text=BEATS[number % 3] + DETAIL, scale=["medium"])] * count,
    )


def _parts(metric, script):
    kind = metric.applies.removeprefix("reference:")
    if kind in KINDS and f"{kind}1" not in script.references:
        return []
    shots = list(range(1, len(script.shots) + 1))
    return {"shot": shots, "pair": shots[1:], "video": [None]}[metric.scope]


def _header(scripts, models, planned):
    settings = Settings(
        protocols=["filmbench"], metrics=[], judge="local", precision="float32", no_sound="skip"
    )
    present = {(row, script.id) for row, script in planned}
    networks = {"judge": "a simulation"}
    return Header(
        setup=Setup(package_version="0", settings=settings, networks=networks, rubric_hash="0"),
        taxonomy=TAXONOMY,
        bands=CALIBRATION.measures,
        scripts=scripts,
        applies={
            s.id: [
                "overall",
                *(axis.id for axis in TAXONOMY.axes if any(_parts(m, s) for m in axis.metrics)),
                *(metric.id for metric in TAXONOMY.metrics if _parts(metric, s)),
            ]
            for s in scripts
        },
        references={script.id: {} for script in scripts},
        models=models,
        planned=[(models[row], script.id, 0) for row, script in planned],
        missing=[
            (model, script.id)
            for row, model in enumerate(models)
            for script in scripts
            if (row, script.id) not in present
        ],
        findings=[],
        preface="These scores are simulated.",
        trust=trust_under(settings, TAXONOMY),
    )


def _film(model, script, levels, silent, rng):
    verdicts = []
    for metric, level in zip(TAXONOMY.metrics, levels, strict=True):
        if not (parts := _parts(metric, script)):
            verdicts.append(
                unscored("filmbench", metric.id, "na", "the script does not ask for it")
            )
        elif not metric.measure or (silent and metric.sound):
            verdicts.append(unscored("filmbench", metric.id, "unmeasured", "not simulated"))
        else:
            raws = 1 / (1 + np.exp(-rng.normal(level + rng.normal(0.4, 0.7), 0.8, len(parts))))
            verdicts += [_verdict(metric, *each) for each in zip(parts, raws.tolist(), strict=True)]
    count = len(script.shots)
    spans = [{"start_s": SHOT_S * n, "end_s": SHOT_S * (n + 1)} for n in range(count)]
    return FilmResult(
        model=model,
        script=script.id,
        sample=0,
        files=[VideoFile(path=f"/videos/{model}/{script.id}.mp4", sha256=rng.bytes(32).hex())],
        verdicts=aggregate(verdicts, TAXONOMY),
        breakdown=Breakdown(
            **{"width": 1280, "height": 720, "duration_s": SHOT_S * count, "frame_rate": 24},
            **{"has_sound": not silent, "is_still": False},
            shots=[FoundShot(**span, transition="cut") for span in spans],
        ),
        edit=Edit(
            shots=[Placed(status="found", found=[n], **span) for n, span in enumerate(spans, 1)],
            **{"extra": [], "cuts_asked": count - 1, "cuts_missing": 0, "cuts_unasked": 0},
        ),
        frames=[
            CitedFrame(time_s=n + 0.5, name=f"{rng.integers(FRAMES):064x}")
            for n in range(3 * count)
        ],
    )


def _verdict(metric, part, raw):
    start_s, source = SHOT_S * ((part or 1) - 1), CALIBRATION.measures[metric.measure].source
    exchange = Exchange(question=f"Does this video show: {DETAIL[:75]}", reply=f"yes ({raw:.2f})")
    evidence = Evidence(
        asked=DETAIL[:75],
        seen=f"a reading of {raw:.3f}, taken from three frames of the shot",
        start_s=start_s,
        end_s=start_s + SHOT_S,
        frames_s=[start_s + n + 0.5 for n in range(3)],
        exchanges=[exchange] * 3 * ("judge" in source),
    )
    return Verdict.scored("filmbench", metric.id, 25 * int(5 * raw), raw, source, evidence, part)

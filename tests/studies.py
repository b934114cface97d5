"""Stored studies whose videos are stand-ins, scripted raters, and datasets to annotate."""

import json
from itertools import pairwise
from pathlib import Path

import yaml

import cinegauge.study
from cinegauge.curation import records
from cinegauge.curation.store import FORMAT, read_dataset, write_dataset_store
from cinegauge.report.dataset.files import write_dataset_files
from cinegauge.script import Script, Shot
from cinegauge.store.memo import file_digest
from cinegauge.study.annotation.takes import from_dataset
from cinegauge.study.design import Clip, Design, Dimension, Origin, Question, Story
from cinegauge.study.lineups import lineup
from cinegauge.study.records import Rater, Sheet, new_secret
from cinegauge.study.store import MEDIA, frames_of, new_study, poster_of

MODELS = ["kestrel", "heron", "osprey", "plover", "curlew", "dunlin"]
STORIES = ["bakery", "harbour", "orchard"]
_RANKING = Path(cinegauge.study.__file__).with_name("ranking.yaml").read_text("utf-8")
DIMENSIONS = list(map(Dimension.model_validate, yaml.safe_load(_RANKING)))


def story(id, models=MODELS, samples=(0,), duration_s=5.0):
    shots = [Shot(text=f"A baker walks to the {id}."), Shot(text="She smiles.")]
    return Story(
        script=Script(id=id, story=f"A day at the {id}.", shots=shots),
        characters=["the baker"],
        clips=[
            Clip(id=new_secret(), model=model, sample=sample, duration_s=duration_s)
            for model in models
            for sample in samples
        ],
        questions=[Question(dimension=dimension.id) for dimension in DIMENSIONS],
    )


def stored_study(folder, stories=None, **settings):
    """Each clip's files hold its id, and no film."""
    stories = stories or list(map(story, STORIES))
    usual = {
        "id": "0123abcd",
        "package_version": "0",
        "title": "Short films",
        "task": "ranking",
        "language": "en",
        "models": list(dict.fromkeys(model for each in stories for model in each.models)),
        "dimensions": DIMENSIONS,
        "stories": stories,
        "stories_per_rater": len(stories),
    }
    (folder / MEDIA).mkdir(parents=True)
    study = new_study(folder, Design(**usual | settings))
    for id in study.design.clip:
        study.clip_path(id).write_text(id)
        poster_of(study.clip_path(id)).write_text(id)
    return study


def ranked_by(study, prefer, deciding_s=60.0):
    """Adds a rater of every story. `prefer(models, story, dimension)` gives the best first."""
    with study.register(writing=True) as register:
        rater = register.enrol(Rater())
        for each in study.design.stories:
            clips = lineup(study.design, each, rater.number - 1)
            shown = [clip.model for clip in clips]
            sheet = Sheet(
                rater=rater.number,
                story=each.script.id,
                turn=rater.number - 1,
                clips=[clip.id for clip in clips],
                watched_at=dict.fromkeys(range(len(clips)), 0.0),
                answered_at=deciding_s,
                answers={
                    q.key: list(map(shown.index, prefer(shown, each.script.id, q.dimension)))
                    for q in each.questions
                },
            )
            register.keep(sheet)
    return rater


def take(id, boundaries_s=(2.0,), start_s=0.0, end_s=6.0, **fields):
    """With every field drafted. `fields` replace those of each event."""

    def entries(values):
        return {name: records.Entry(value=value) for name, value in values.items()}

    drafted = dict.fromkeys(records.FLAGS, False) | {
        "caption": "A baker kneads the dough.",
        "camera_motion_label": "pan-left",
        "camera_motion_desc": "The camera pans left.",
        "has_camera_motion": True,
    }
    spans = pairwise([0.0, *boundaries_s, round(end_s - start_s, 3)])
    whole = {name: f"The {name} of a bakery." for name in (*records.CAPTIONS, *records.ATTRIBUTES)}
    return records.Take(
        id=id,
        start_s=start_s,
        end_s=end_s,
        entries=entries(whole | {records.BOUNDARIES: list(boundaries_s)}),
        events=[
            records.Event(start_s=a, end_s=b, entries=entries(drafted | fields)) for a, b in spans
        ],
    )


def curated(folder, takes, videos=None):
    """A dataset of each file's takes. The files need not exist."""
    videos = videos or folder.parent / "videos"
    header = records.Header(
        format=FORMAT, package_version="0", videos=str(videos), settings=records.Settings()
    )
    candidates = [
        records.Candidate(
            file=name,
            sha256=file_digest(videos / name) if (videos / name).exists() else None,
            takes=own,
            stage="annotate",
        )
        for name, own in takes.items()
    ]
    with write_dataset_store(folder) as store:
        store.replace(header, candidates)
    write_dataset_files(read_dataset(folder))
    return folder


def annotation(folder, dataset, task, **settings):
    """Of a dataset's takes in the order of their ids, with stand-ins of 10 frames a second."""
    stock = from_dataset(read_dataset(dataset), task, None, 0)
    pieces = [
        n.piece.model_copy(update={"clip": n.piece.id, "duration_s": n.span[1] - n.span[0]})
        for n in sorted(stock.negatives, key=lambda negative: negative.piece.id)
    ]
    origin = {"kind": "dataset", "path": str(dataset), "labels": stock.labels}
    usual = {
        **{"id": new_secret(), "package_version": "0", "title": "", "language": "en"},
        **{"task": task, "models": [], "dimensions": [], "stories": [], "stories_per_rater": 0},
        "origin": Origin(**origin, pieces=len(pieces), mean_duration_s=6),
    }
    (folder / MEDIA).mkdir(parents=True)
    study = new_study(folder, Design(**usual | settings), pieces)
    for piece in pieces:
        study.clip_path(piece.clip).write_text(piece.id)
        times_s = [frame / 10 for frame in range(round(10 * piece.duration_s))]
        frames_of(study.clip_path(piece.clip)).write_text(json.dumps(times_s))
    return study


def annotations_in(dataset):
    videos = json.loads((dataset / "annotations.json").read_text("utf-8"))["videos"]
    return {video["uuid"]: video for video in videos}

"""Stored studies whose videos are stand-ins, and raters who answer them."""

from pathlib import Path

import yaml

import cinegauge.study
from cinegauge.script import Script, Shot
from cinegauge.study.design import Clip, Design, Dimension, Question, Story
from cinegauge.study.lineups import lineup
from cinegauge.study.records import Rater, Sheet, new_secret
from cinegauge.study.store import MEDIA, new_study, poster_of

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

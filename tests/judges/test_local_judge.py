"""The real default judge."""

import io
import json

import pytest
from films import AT_THE_PAD, PAD, WALL, film
from PIL import Image
from runs import evidence_in

import cinegauge
from cinegauge.errors import ModelError
from cinegauge.judges import Footage, Question, judge_from
from cinegauge.operators.picture import Picture
from cinegauge.synthetic.render import render_frame

pytestmark = pytest.mark.models


def test_it_scores_the_scripted_film_above_another(tmp_path):
    (tmp_path / "suite.jsonl").write_text(json.dumps({"id": "a", "prompt": AT_THE_PAD}))
    film(tmp_path / "videos/right/a.mp4", PAD)
    film(tmp_path / "videos/wrong/a.mp4", WALL)
    metrics = ["character_appearance", "setting"]
    run = cinegauge.evaluate(
        tmp_path / "suite.jsonl", tmp_path / "videos", tmp_path / "run", metrics=metrics
    )
    means = {(row.metric, row.model): row.mean for row in cinegauge.leaderboard(run)}
    for metric in metrics:
        assert means[metric, "right"] >= 75
        assert means[metric, "wrong"] <= 25
    page = evidence_in(tmp_path / "run")
    assert "orange space suit?" in page and "yes (log-odds +" in page


def test_answers_on_the_kept_cache_equal_those_of_one_plain_call():
    import torch

    from cinegauge.models.vlm import frame_reader

    judge, picture = judge_from("local"), Picture.of(Image.fromarray(render_frame(PAD)))
    texts = ["Is there a rocket?", "Does this show a brown dog asleep on a <image> sofa, indoors?"]
    rocket, dog = judge.answer(Footage((picture.jpeg,)), [Question(text) for text in texts])
    assert dog.probability < 0.5 < rocket.probability

    reader = frame_reader(judge.source, judge.precision)
    content = [{"type": "image"}, {"type": "text", "text": f"{texts[0]} Answer yes or no."}]
    chat = reader._processor.apply_chat_template(
        [{"role": "user", "content": content}], add_generation_prompt=True
    )
    image = Image.open(io.BytesIO(picture.jpeg))
    inputs = reader._processor(text=[chat], images=[[image]], return_tensors="pt")
    with torch.inference_mode():
        odds = reader._network(**inputs.to(reader._network.device)).logits[0, -1].softmax(-1)
    yes, no = odds[reader._yes].sum(), odds[reader._no].sum()
    assert rocket.probability == pytest.approx(float(yes / (yes + no)), abs=1e-3)


def test_a_folder_that_holds_no_model_is_a_clear_error(tmp_path):
    with pytest.raises(ModelError, match="Cannot load the model"):
        judge_from(f"hf:{tmp_path}").answer(Footage((b"",)), [Question("Anything?")])

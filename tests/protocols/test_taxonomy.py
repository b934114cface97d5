import pytest
import yaml

from cinegauge import evaluate
from cinegauge.errors import InputError
from cinegauge.protocols.filmbench.bands import CALIBRATION, score
from cinegauge.protocols.filmbench.measures import MEASURES
from cinegauge.protocols.filmbench.taxonomy import read_taxonomy

TAXONOMY = read_taxonomy()


def test_it_has_three_axes_thirteen_components_and_thirty_eight_sub_metrics():
    assert {axis.id: len(axis.metrics) for axis in TAXONOMY.axes} == {
        "instruction_following": 18,
        "temporal_continuity": 9,
        "aesthetic_quality": 11,
    }
    assert sum(len(axis.components) for axis in TAXONOMY.axes) == 13
    assert sum(metric.applies.startswith("reference:") for metric in TAXONOMY.metrics) == 3


def test_each_sub_metric_has_its_own_question_and_anchors():
    assert len({metric.question for metric in TAXONOMY.metrics}) == 38
    assert len({metric.anchors for metric in TAXONOMY.metrics}) == 38
    assert all(len(set(metric.anchors)) == 5 for metric in TAXONOMY.metrics)


def test_every_measure_has_rising_bands_from_lowest_to_highest():
    assert CALIBRATION.measures.keys() == MEASURES.keys()
    for bands in CALIBRATION.measures.values():
        assert [score(bands.grade(raw)) for raw in (0, *bands.edges)] == [0, 25, 50, 75, 100]


def test_an_axis_selects_its_sub_metrics():
    chosen = [metric.id for metric in TAXONOMY.select(["temporal_continuity", "sharpness"])]
    assert len(chosen) == 10
    assert {"identity_consistency", "sharpness"} < set(chosen)


@pytest.mark.parametrize(
    ("metric", "advice"), [("sharpnes", "Did you mean 'sharpness'"), ("eea", "Add --protocol mev")]
)
def test_a_metric_that_is_not_on_offer_gets_a_suggestion(tmp_path, metric, advice):
    (tmp_path / "suite.txt").write_text("Rain falls.")
    with pytest.raises(InputError, match=advice):
        evaluate(tmp_path / "suite.txt", tmp_path, tmp_path / "run", metrics=[metric], judge="none")


def own_taxonomy(tmp_path, **changes):
    metric = {
        "id": "crisp",
        "name": "Crisp",
        "scope": "shot",
        "applies": "always",
        "measure": "sharpness",
        "question": "Is it crisp?",
        "anchors": list("abcde"),
    }
    component = {"name": "Picture", "metrics": [metric | changes]}
    path = tmp_path / "own.yaml"
    path.write_text(
        yaml.dump({"axes": [{"id": "look", "name": "Look", "components": [component]}]})
    )
    return read_taxonomy(path)


def test_a_users_taxonomy_is_read_and_labelled_as_theirs(tmp_path):
    taxonomy = own_taxonomy(tmp_path)
    assert taxonomy.ids == ["overall", "look", "crisp"]
    assert "user's own" in taxonomy.notice


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"applies": "often"}, "'often' is no rule"),
        ({"measure": "identity"}, "'identity' does not fit"),
        ({"anchors": ["a"]}, "anchors"),
        ({"id": "look"}, "'look' is used twice"),
    ],
)
def test_a_faulty_taxonomy_names_the_file_and_the_cause(tmp_path, change, cause):
    with pytest.raises(InputError, match=rf"own\.yaml.*{cause}"):
        own_taxonomy(tmp_path, **change)

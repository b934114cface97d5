"""The split, the fit and the figures, on made-up features, against scikit-learn."""

from pathlib import Path

import numpy as np
import pytest
from PIL import ImageEnhance
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from stills import drawn

from cinegauge import InputError
from cinegauge.operators.picture import Picture
from cinegauge.stats.classification import best_threshold, macro_f1
from cinegauge.training.operator import cautions
from cinegauge.training.operator.assessment import assess
from cinegauge.training.operator.bank import Bank, batch_loss
from cinegauge.training.operator.folds import Split, split_by_film
from cinegauge.training.operator.frames import LabelledFrame, Seen
from cinegauge.training.operator.outputs import Outputs
from cinegauge.training.operator.recipe import OperatorRecipe
from cinegauge.training.operator.tuning import Tuner
from cinegauge.training.operator.twins import sketch_of
from cinegauge.training.trainer import open_trainer

LABELS = ["a", "b", "c"]
FRAMES = 90
SPLIT = Split(np.arange(FRAMES) // 3, np.arange(FRAMES) // 3 % 3)


def made_up(multi_label, seed=0):
    """Features far from the origin, and unequal labels that they partly tell."""
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(FRAMES, 6))
    evidence = features[:, :3] + rng.normal([0.5, 0, -0.5], 0.7, (FRAMES, 3))
    truth = evidence > 0 if multi_label else evidence == evidence.max(axis=1, keepdims=True)
    return (0.1 * features + 0.5).astype(np.float32), truth


def named(flags):
    return [[LABELS[place] for place in np.flatnonzero(row)] for row in flags]


def outputs(truth, multi_label):
    return Outputs(multi_label, [[label] for label in LABELS], list(map(frozenset, named(truth))))


def fitted(folder, features, truth, multi_label, **settings):
    recipe, given = OperatorRecipe(batch_size=FRAMES, **settings), outputs(truth, multi_label)
    with open_trainer(folder, "operator", recipe, False) as trainer:
        bank = Bank(features, given, SPLIT, recipe.penalties)
        trainer.fit(bank, batch_loss, FRAMES, {}, {})
    return Tuner(bank, features, given, SPLIT)


@pytest.mark.parametrize("multi_label", [False, True])
def test_a_head_is_the_logistic_regression_of_its_own_folds(tmp_path, multi_label):
    features, truth = made_up(multi_label)
    head = fitted(tmp_path, features, truth, multi_label, penalties="0.1").tuned([1])
    own = SPLIT.folds != 1
    scaled = (features - features[own].mean(axis=0)) / features[own].var(axis=0).mean() ** 0.5
    peer = LogisticRegression(C=1 / (0.1 * own.sum()), tol=1e-8)
    if multi_label:
        theirs = [peer.fit(scaled[own], each[own]).decision_function(scaled) for each in truth.T]
    else:
        peer.set_params(class_weight="balanced").fit(scaled[own], truth.argmax(axis=1)[own])
        theirs = peer.decision_function(scaled).T
    ours = features @ head.weight.T + head.bias
    ours -= 0 if multi_label else ours.mean(axis=1, keepdims=True)
    np.testing.assert_allclose(ours, np.transpose(theirs), atol=0.01)


@pytest.mark.parametrize("multi_label", [False, True])
def test_a_folds_own_frames_move_nothing_of_the_head_that_it_tests(tmp_path, multi_label):
    features, truth = made_up(multi_label)
    tested = (SPLIT.folds == 0)[:, None]
    other_features, other_truth = made_up(multi_label, seed=1)
    swapped = np.where(tested, 3 * other_features, features), np.where(tested, other_truth, truth)
    before = fitted(tmp_path / "a", features, truth, multi_label, steps=30)
    after = fitted(tmp_path / "b", *swapped, multi_label, steps=30)
    np.testing.assert_equal(vars(after.tuned([0])), vars(before.tuned([0])))
    assert not np.allclose(after.tuned([1]).weight, before.tuned([1]).weight)


def test_validation_chooses_a_strong_penalty_for_noise_and_a_weak_one_for_a_rule(tmp_path):
    features, _ = made_up(False)
    rule = features[:, :3] == features[:, :3].max(axis=1, keepdims=True)
    noise = made_up(False, seed=1)[1]
    for name, truth, penalty in (("rule", rule, 1), ("noise", noise, 0)):
        tuner = fitted(tmp_path / name, features, truth, False, steps=100, penalties="1,0.01")
        assert tuner.tuned().penalty == penalty


@pytest.mark.parametrize("multi_label", [False, True])
def test_the_figures_are_scikit_learns(multi_label):
    truth, head, built_in = (made_up(multi_label, seed)[1] for seed in range(3))
    head[:60] = truth[:60]
    said = {"head": named(head), "built-in": named(built_in)}
    figures = assess(outputs(truth, multi_label), said, SPLIT.films, 0)

    ours, theirs = (metrics.f1_score(truth, each, average="macro") for each in (head, built_in))
    assert figures.macro_f1["head"].value == pytest.approx(ours)
    assert figures.lead["built-in"].value == pytest.approx(ours - theirs)
    each = metrics.f1_score(truth, built_in, average=None)
    assert list(figures.label_f1["built-in"].values()) == pytest.approx(each)
    assert figures.accuracy["head"] == pytest.approx(metrics.accuracy_score(truth, head))
    counts = np.array([list(row.values()) for row in figures.confusion["head"].values()])
    if multi_label:
        matrix = metrics.multilabel_confusion_matrix(truth, head).reshape(3, 4)[:, ::-1]
        blind = metrics.f1_score(truth, np.ones_like(truth), average="macro")
    else:
        matrix = metrics.confusion_matrix(truth.argmax(1), head.argmax(1), labels=range(4))[:3]
        blind = 1 / 3
    assert counts.tolist() == matrix.tolist()
    assert figures.macro_f1["guessing"].value == pytest.approx(blind)
    usual = np.tile((truth.mean(0) > 0.5) | (truth.sum(0) == truth.sum(0).max()), (FRAMES, 1))
    majority = metrics.f1_score(truth, usual, average="macro")
    assert figures.macro_f1["majority"].value == pytest.approx(majority)

    weights = np.arange(FRAMES) % 4.0
    weighed = metrics.f1_score(truth, head, average="macro", sample_weight=weights)
    assert macro_f1(head.astype(float), truth, weights[:, None]) == pytest.approx([weighed])


def test_more_frames_of_the_same_films_do_not_narrow_the_interval():
    truth, head = made_up(False)[1], made_up(False, seed=1)[1]

    def interval(times):
        given, said, films = (each.repeat(times, axis=0) for each in (truth, head, SPLIT.films))
        return assess(outputs(given, False), {"head": named(said)}, films, 0).macro_f1["head"]

    assert interval(5).interval == pytest.approx(interval(1).interval)


@pytest.mark.parametrize(
    ("head_right", "built_in_right", "told"),
    [
        (90, 30, []),
        (30, 90, ["The head is worse than the built-in operator."]),
        (60, 60, ["The head is no better than the built-in operator."]),
        (66, 60, ["The head is not shown to be better than the built-in operator"]),
        (0, 0, ["The head is no better than the built-in operator.", "than guessing"]),
    ],
)
def test_a_head_that_is_no_better_is_said_to_be(head_right, built_in_right, told):
    truth, wrong = made_up(False)[1], made_up(False, seed=1)[1]
    right = {"head": head_right, "built-in": built_in_right}
    said = {name: named([*truth[:count], *wrong[count:]]) for name, count in right.items()}
    found = cautions.on_figures("scale", assess(outputs(truth, False), said, SPLIT.films, 0))
    assert all(words in caution for words, caution in zip(told, found, strict=True))


def test_the_threshold_has_the_best_f1_of_the_precision_recall_curve():
    features, truth = made_up(True)
    scores, truth = features[:, 2].astype(float).round(2), truth[:, 2]
    precision, recall, _ = metrics.precision_recall_curve(truth, scores)
    best = (2 * precision * recall / np.maximum(precision + recall, 1e-9)).max()
    assert metrics.f1_score(truth, scores >= best_threshold(scores, truth)) == pytest.approx(best)
    assert best_threshold(scores, np.zeros(FRAMES, bool)) is None


def frame(image, *films):
    seen = Seen("", np.zeros(1), sketch_of(Picture.of(image)), [])
    return LabelledFrame(Path(), frozenset(films), frozenset(), seen)


def test_no_film_straddles_folds_and_a_rare_label_is_spread_over_them():
    films = np.repeat(np.arange(12), np.arange(12) % 4 + 1)
    frames = [frame(drawn(number), str(film)) for number, film in enumerate(films)]
    truth = np.column_stack([films >= 4, films < 4])
    dealt = [split_by_film(frames, truth, 4, seed).folds for seed in range(4)]
    for folds in dealt:
        assert len(set(zip(films, folds, strict=True))) == 12
        assert set(folds[films < 4]) == set(folds[films >= 4]) == {0, 1, 2, 3}
    assert len(set(map(tuple, dealt))) > 1


def test_near_identical_frames_stay_together_and_join_their_films():
    first = drawn(0)
    dimmed = ImageEnhance.Brightness(first).enhance(0.5)
    twins = [first, first.resize((80, 60)), first.crop((2, 1, 127, 95)), dimmed, drawn(0, "blue")]
    others = [frame(drawn(seed)) for seed in range(1, 4)]
    split = split_by_film([*map(frame, twins), *others], np.ones((8, 1), bool), 5, 0)
    assert split.films.tolist() == [0, 0, 0, 0, 0, 1, 2, 3]
    assert split.count == 4

    shared = [frame(first, "cut"), frame(dimmed, "trailer"), frame(drawn(1), "other")]
    with pytest.raises(InputError, match=r"3 films or more.*these are of 2"):
        split_by_film(shared, np.ones((3, 1), bool), 5, 0)

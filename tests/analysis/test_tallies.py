from cinegauge.analysis.controls.tallies import tallies
from cinegauge.evaluation.trial import Case, Mark, Trial
from cinegauge.protocols.story.examiner import Story
from cinegauge.report.controls import control_findings


def trial(kind, *raws):
    """`value` moves in steps of 25, as a grade does."""

    def mark(raw):
        return None if raw is None else Mark(raw=raw, value=25 * round(4 * raw))

    cases = [
        Case(video=f"v{i}", protocol="story", metric="narrative", before=mark(a), after=mark(b))
        for i, (a, b) in enumerate(raws)
    ]
    return Trial(control=kind, kind=kind, change="", applies="", aims=[], cases=cases)


def test_a_tie_is_a_miss_and_what_could_not_fall_is_counted_apart():
    fault = trial("fault", (0.8, 0.3), (0.8, 0.78), (0.5, 0.5), (0.5, 0.9), (0, 0), (0.6, None))
    [tally] = tallies([fault], [Story.card])
    assert (tally.n, tally.raw, tally.value, tally.rose) == (4, 2, 1, 1)
    assert tally.wrong == ("v2", "v3")
    assert tally.left_out == "1 already lowest, 1 unscored"
    assert tally.blind is None


def test_harmless_moves_do_not_cancel_and_give_the_blind_baseline():
    harmless = trial("harmless", (0.5, 0.75), (0.75, 0.5), (0.5, 0.49), (0.5, 0.5))
    caught, calm = tallies([trial("fault", (0.8, 0.3)), harmless], [Story.card])
    assert (calm.n, calm.raw, calm.value_change, calm.wrong) == (4, 2, 12.5, ("v0", "v1"))
    assert caught.blind == 0.5


def test_a_fault_that_no_score_could_show_is_named():
    fault = trial("fault", (None, None), (0, 0))
    notes = control_findings([fault], tallies([fault], [Story.card]))
    assert any("Not tested" in note and "story.narrative (fault)" in note for note in notes)

from cinegauge.evaluation.progress import Progress


def test_time_left_goes_with_the_shots_left():
    times_s = iter([0, 60, 280])
    progress = Progress(videos=3, shots=8, clock=lambda: next(times_s))
    assert progress.advance(2, "a") == "[1/3] a (about 3 min left)"
    assert progress.advance(5, "b") == "[2/3] b (about 40 s left)"
    assert progress.advance(1, "c") == "[3/3] c"

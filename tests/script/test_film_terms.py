import pytest

from cinegauge.script import parse_prompt

FIELDS = {"scale", "angle", "camera", "composition", "color", "focus"}


def terms(prompt):
    shot = parse_prompt("x", prompt).shots[0]
    return {field: " ".join(labels) for field, labels in shot if field in FIELDS and labels}


@pytest.mark.parametrize(
    ("prompt", "expected"),
    [
        ("Extreme close-up of a key.", {"scale": "extreme-close-up"}),
        ("A hen. Medium close-up, low angle.", {"scale": "close", "angle": "low"}),
        (
            "A hen. Shot scale: wide shot; composition: symmetrical.",
            {"scale": "full", "composition": "symmetric"},
        ),
        ("Aerial view of a harbour.", {"angle": "birds-eye"}),
        ("A hen. Cool tones, desaturated.", {"color": "cool low-saturation"}),
        ("A hen, shallow depth of field.", {"focus": "shallow"}),
        ("Shot 1 (wide, static): A hen.", {"scale": "full", "camera": "static"}),
        (
            "镜头1（中景，平视固定，三分法）：母鸡在院子里。",
            {"scale": "medium", "angle": "eye-level", "camera": "static", "composition": "thirds"},
        ),
        ("前景：栅栏；中景：母鸡；背景：山。景别：特写。", {"scale": "close-up"}),
    ],
)
def test_terms(prompt, expected):
    assert terms(prompt) == expected


@pytest.mark.parametrize(
    ("direction", "camera"),
    [
        ("The camera pans.", "pan"),
        ("The camera slowly pans left.", "pan-left"),
        ("The camera pans from left to right.", "pan-right"),
        ("The camera pans up.", "tilt-up"),
        ("The camera tilts down and then pushes in.", "tilt-down dolly-in"),
        ("The camera moves to the left.", "truck-left"),
        ("Slow zoom out.", "zoom-out"),
        ("The camera orbits the hen.", "arc"),
        ("Static camera, no zoom.", "static"),
        ("No zoom, but the camera pans right.", "pan-right"),
        ("镜头缓慢向左摇。", "pan-left"),
        ("镜头拉远，不要变焦。", "dolly-out"),
    ],
)
def test_camera_moves(direction, camera):
    assert terms("A hen walks. " + direction) == {"camera": camera}


@pytest.mark.parametrize(
    "prompt",
    [
        "A cook tilts a pan.",
        "A hen walks. No zoom.",
        "The camera does not pan or zoom.",
        "A truck rolls past a crane.",
        "A girl follows a dog and pushes in a drawer.",
        "A man looks at the camera and tilts his head.",
        "A woman in a red coat drinks warm milk.",
        'A boy shouts, "Zoom in, close-up!"',
        "厨师摇动炒锅，然后推门。",
    ],
)
def test_everyday_words_are_no_film_terms(prompt):
    assert terms(prompt) == {}

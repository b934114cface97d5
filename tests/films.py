"""Small films with known truth, and the script that they answer."""

from dataclasses import replace

from cinegauge.operators.breakdown import Reel
from cinegauge.operators.viewing import Viewing
from cinegauge.store.memo import Memo
from cinegauge.synthetic.render import render_film
from cinegauge.synthetic.staging import Placement, Take

PAD = Take("launch_pad", (Placement("astronaut", x=0.3, size=0.75),), duration_s=1.0)
PAD_CLOSE = Take(
    "launch_pad", (Placement("astronaut", x=0.5, size=1.3),), 1.0, zoom=(1.4, 1.4), view=-0.3
)
LAWN = Take("lawn", (Placement("astronaut", x=0.6, size=0.9),), duration_s=1.0)
WALL = Take("brick_wall", (Placement("photographer", size=0.9),), duration_s=1.0)

AT_THE_PAD = "A woman in an orange space suit stands at a launch pad at dusk."
STILL_AT_THE_PAD = "Close-up of the woman at the launch pad. She smiles."
ON_THE_LAWN = "The woman in the orange space suit sits on a green lawn."
AT_THE_WALL = "A man in a dark coat takes a photograph by a red brick wall."


def prompt(*shots):
    return " ".join(f"Shot {number}: {text}" for number, text in enumerate(shots, start=1))


def recast(take):
    return replace(take, figures=(replace(take.figures[0], figure="photographer"),))


def uncut(take):
    return replace(take, transition="none")


def moving(take):
    return replace(take, figures=(replace(take.figures[0], walk=0.1),))


def sounding(take):
    return replace(take, tone_hz=440)


def film(path, *takes, frame_rate=12, size=(384, 216)):
    render_film(takes, path, size=size, frame_rate=frame_rate)
    return path


def viewed(path, watches=()):
    """A video or a still, opened for the operators on a cache of its own."""
    return Viewing(Memo({}, lambda record: None), Reel.of([path]), watches)

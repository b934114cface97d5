"""How well figures hit a mark: from 0 to 1, or None when the layout cannot tell."""

from collections.abc import Callable, Sequence
from functools import partial

from cinegauge.operators.facing import TURNED
from cinegauge.operators.layout import DEPTHS, Figure
from cinegauge.operators.photometry import ramp

_OPPOSITE = {"left": "right", "right": "left", "camera": "away", "away": "camera"}
_SIGNS = {"left": -1, "right": 1}
_NEAR_MISS = 0.5
_AT_EDGE = 0.02


def credit(demand: str, figures: Sequence[Figure]) -> float | None:
    return _DEMANDS[demand](*figures)


def _to_side(side: str, full: float, figure: Figure) -> float:
    return float(ramp(_SIGNS[side] * (figure.x - 0.5), 0, full))


def _in_layer(layer: int, figure: Figure) -> float:
    return 1 - _NEAR_MISS * abs(DEPTHS.index(figure.depth) - layer)


def _untold(figure: Figure) -> float | None:
    """A head that the film leaves out of the frame must not spare it the mark."""
    return 0.0 if figure.head_height is None and figure.box[1] < _AT_EDGE else None


def _faces(way: str, figure: Figure) -> float | None:
    """Facing the camera is what a generator does unasked, so it earns nothing for another way."""
    if figure.facing == "unknown":
        return _untold(figure)
    if figure.turn is None:
        return {"away": 1.0, "camera": 0.0}.get(way, _NEAR_MISS / 2)
    if way == "camera":
        return float(ramp(abs(figure.turn), 2 * TURNED, TURNED))
    if way == "away":
        return _NEAR_MISS / 2 * (figure.facing in _SIGNS)
    return float(ramp(_SIGNS[way] * figure.turn, 0, TURNED))


def _in_profile(figure: Figure) -> float | None:
    return _untold(figure) if figure.facing == "unknown" else float(figure.facing in _SIGNS)


def _travels(side: str, figure: Figure) -> float:
    return float(figure.travel == side)


def _faces_another(figure: Figure, other: Figure) -> float | None:
    if figure.facing == "unknown":
        return _untold(figure)
    if figure.facing in _SIGNS:
        return float(_SIGNS[figure.facing] * (other.x - figure.x) > 0)
    # Over a shoulder, one shows a back and the other a face.
    if other.facing == _OPPOSITE[figure.facing]:
        return 1.0
    return _faces("right" if other.x > figure.x else "left", figure)


def _face_to_face(one: Figure, other: Figure) -> float | None:
    return _mean_of_known(_faces_another(one, other), _faces_another(other, one))


def _back_to_back(one: Figure, other: Figure) -> float | None:
    left, right = sorted((one, other), key=lambda figure: figure.x)
    return _mean_of_known(_faces("left", left), _faces("right", right))


def _mean_of_known(*credits: float | None) -> float | None:
    known = [credit for credit in credits if credit is not None]
    return sum(known) / len(known) if known else None


def _beside(one: Figure, other: Figure) -> float:
    """In one layer, with no more than a body's width between them. Three widths earn nothing."""
    gap = max(one.box[0], other.box[0]) - min(one.box[2], other.box[2])
    width = max(figure.box[2] - figure.box[0] for figure in (one, other))
    return _in_layer(DEPTHS.index(other.depth), one) * float(ramp(gap / max(width, 0.01), 3, 1))


def _side_of(side: str, figure: Figure, other: Figure) -> float:
    return float(_SIGNS[side] * (figure.x - other.x) > 0)


_DEMANDS: dict[str, Callable[..., float | None]] = {
    **{side: partial(_to_side, side, 0.1) for side in _SIGNS},
    **{f"{side} of center": partial(_to_side, side, 0.03) for side in _SIGNS},
    **{f"{side} of another": partial(_side_of, side) for side in _SIGNS},
    **{f"travels {side}": partial(_travels, side) for side in _SIGNS},
    **{f"faces {way}": partial(_faces, way) for way in _OPPOSITE},
    **{depth: partial(_in_layer, layer) for layer, depth in enumerate(DEPTHS)},
    "center": lambda figure: float(ramp(abs(figure.x - 0.5), 0.2, 0.08)),
    "in profile": _in_profile,
    "faces another": _faces_another,
    "face to face": _face_to_face,
    "back to back": _back_to_back,
    "side by side": _beside,
    "beside another": _beside,
}

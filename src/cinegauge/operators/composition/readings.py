"""All that is measured of one frame's arrangement."""

from cinegauge.operators.composition import enclosure, linework, placement
from cinegauge.operators.composition.leads import Lead, cast_of
from cinegauge.operators.composition.masses import mirror_likeness, squinted
from cinegauge.operators.lines import BROAD, FINE, lines
from cinegauge.operators.lines import VERSION as LINES_VERSION
from cinegauge.operators.photometry import covering
from cinegauge.operators.picture import Picture
from cinegauge.operators.subjects import Subject
from cinegauge.store.memo import Memo

VERSION = 5
Readings = dict[str, float]


def readings(memo: Memo, picture: Picture, found: list[Subject]) -> Readings:
    cast, leads = cast_of(memo, picture, found)
    figures = [subject for subject in cast if subject.is_creature]
    framed = [lead.subject for lead in leads if lead.subject.is_creature]
    drawn = memo.recall(
        ("design", VERSION, LINES_VERSION, picture.digest, figures, framed),
        Readings,
        lambda: _design(memo, picture, figures, framed),
    )
    return drawn | _staging(cast, leads, figures)


def _design(
    memo: Memo, picture: Picture, figures: list[Subject], framed: list[Subject]
) -> Readings:
    every, fine = lines(memo, picture, BROAD), lines(memo, picture, FINE)
    lab, boxes = squinted(picture), [figure.box for figure in figures]
    # A figure's outline is not a line of the composition, and lines behind a face govern little.
    drawn = every.where(~every.within(boxes))
    free = 1 - float(covering(boxes, *lab.shape[:2]).mean())
    read = {
        "level_share": free * linework.dominance(drawn, 0),
        "upright_share": free * linework.dominance(drawn, 90),
        "slanting_share": free * linework.slanting(drawn),
        "diagonal_share": linework.diagonal_cover(drawn),
        "converging_length": linework.convergence(fine.where(~fine.within(boxes))),
        "peak_side_share": linework.peak_side(drawn),
        "mirror_likeness": mirror_likeness(lab),
        "surround_share": enclosure.opening(lab, [figure.box for figure in framed]),
        "lintel_share": enclosure.doorway(every, framed[0].box) if framed else 0.0,
    }
    if not framed and (y := linework.horizon_y(drawn)) is not None:
        read["horizon_off_third_share"] = abs(abs(y - 0.5) - 1 / 6)
    return read


def _staging(cast: list[Subject], leads: list[Lead], figures: list[Subject]) -> Readings:
    read = {
        "strewn_subjects": float(placement.strewn(cast)),
        "middle_rise_share": placement.triangle_rise(figures),
        "near_far_ratio": placement.depth_ratio(figures),
    }
    if leads:
        placing = placement.placing(leads)
        read["subject_x_share"], read["subject_sureness"] = placing.x, leads[0].sureness
        read["off_centre_share"], read["off_third_share"] = placing.off_centre, placing.off_third
    return read

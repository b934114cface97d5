"""Where in a shot a scripted character may be."""

from cinegauge.operators.embeddings import Region
from cinegauge.operators.picture import WHOLE
from cinegauge.operators.subjects import leads, subjects
from cinegauge.protocols.filmbench.asking import shows
from cinegauge.protocols.screening import Screening
from cinegauge.script import is_person, noun_of


def figures_of(screening: Screening, index: int, name: str) -> list[Region]:
    """The regions of a shot that may be the character. Empty if the character is absent."""
    person = is_person(screening.script, name)
    most = max(len(screening.script.shots[index].characters), 1)
    pictures = screening.stretch(index).pictures
    regions: list[Region] = []
    for picture in pictures:
        found = subjects(screening.memo, picture)
        found = [s for s in found if s.is_creature and (s.label == "person") == person]
        regions += [(picture, subject.box) for subject in leads(found, most)[: most + 1]]
    if regions:
        return regions
    # The detector knows no dragons or puppets, so its silence does not prove an absence.
    present = shows(screening, index, [noun_of(screening.script, name)]).raw > 0.5
    return [(picture, WHOLE) for picture in pictures] if present else []

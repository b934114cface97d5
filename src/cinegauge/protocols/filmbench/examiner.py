"""FilmBench as the pipeline meets it."""

from collections.abc import Sequence

from cinegauge.protocols.examiner import Examiner, Needs
from cinegauge.protocols.filmbench.aggregation import aggregate, all_failed
from cinegauge.protocols.filmbench.grading import SoundCheck, grade_film, measures_of
from cinegauge.protocols.filmbench.taxonomy import Taxonomy
from cinegauge.protocols.screening import Screening
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.script.parse import in_shots


class FilmBench(Examiner):
    def __init__(self, taxonomy: Taxonomy, chosen: Sequence[str], sound: SoundCheck) -> None:
        self.card, self.metrics = taxonomy.card, taxonomy.select(chosen)
        self._taxonomy, self._sound = taxonomy, sound

    def score(self, screening: Screening) -> list[Verdict]:
        return aggregate(grade_film(screening, self.metrics, self._sound), self._taxonomy)

    def failed(self, script: Script, reason: str) -> list[Verdict]:
        return all_failed(in_shots(script), self.metrics, self._taxonomy, reason)

    def needs(self, script: Script) -> Needs:
        measures = measures_of(self.metrics)
        heard = measures_of(m for m in self.metrics if self._sound.model_has_sound or not m.sound)
        return Needs(
            networks=tuple(name for measure in heard for name in measure.networks),
            operators=tuple(measure.operator for measure in measures if measure.operator),
            watches=tuple(watch for measure in measures for watch in measure.watches),
            aligns=True,
        )

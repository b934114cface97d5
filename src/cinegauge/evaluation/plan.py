"""What a run will do, settled before the first video is scored."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.check import Check
from cinegauge.evaluation.record import Header, Settings, Setup
from cinegauge.judges import Judge
from cinegauge.models import hub
from cinegauge.operators.interface import Operator
from cinegauge.operators.picture import Picture
from cinegauge.protocols.filmbench.aggregation import all_failed
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.grading import SoundCheck, measures_of
from cinegauge.protocols.filmbench.taxonomy import SubMetric, Taxonomy
from cinegauge.script import Script
from cinegauge.store.memo import digest
from cinegauge.version import __version__

log = logging.getLogger(__name__)

# Changing these only picks or averages differently, so the earlier scores are one command away.
_FREE_TO_CHANGE = {"metrics", "no_sound"}
_ROLES = {hub.SIGLIP: "siglip", hub.DINO: "dino", hub.DETR: "detector"}


@dataclass(frozen=True)
class Plan:
    scripts: dict[str, Script]
    references: dict[str, dict[str, Picture]]
    check: Check
    settings: Settings
    taxonomy: Taxonomy
    judge: Judge | None
    catalogue: dict[str, Operator]

    @cached_property
    def operators(self) -> dict[str, Operator]:
        """Those that the chosen sub-metrics read. A judge that grades is told what all find."""
        if self.judge and self.judge.profile.grades:
            return self.catalogue
        read = {measure.operator for measure in measures_of(self.metrics)}
        return {name: operator for name, operator in self.catalogue.items() if name in read}

    @property
    def metrics(self) -> list[SubMetric]:
        return self.taxonomy.select(self.settings.metrics)

    def sound_checks(self) -> dict[str, SoundCheck]:
        """Having sound is a property of the model: one video with sound shows that it can."""
        sounding = {m: any(i.has_sound for i in infos) for m, infos in self.check.infos.items()}
        every = all(sounding.values())
        return {m: SoundCheck(self.settings.no_sound, has, every) for m, has in sounding.items()}

    def header(self, warnings: Sequence[str], preface: str) -> Header:
        return Header(
            setup=self._setup(),
            taxonomy=self.taxonomy,
            bands=CALIBRATION.measures,
            scripts=list(self.scripts.values()),
            applies={id: self._applying(script) for id, script in self.scripts.items()},
            references={
                id: {slot: picture.digest for slot, picture in pictures.items()}
                for id, pictures in self.references.items()
            },
            models=self.check.models,
            planned=[(p.film.model, p.film.script, p.film.sample) for p in self.check.films],
            missing=self.check.missing,
            findings=[*self.check.findings, *warnings],
            preface=preface,
        )

    def _setup(self) -> Setup:
        networks = {_ROLES.get(n, n): hub.checkpoint(n).identity for n in self._networks()}
        networks |= {
            f"{name} operator": f"{operator.source}@{operator.version}"
            for name, operator in self.operators.items()
        }
        if self.judge:
            networks["judge"] = self.judge.profile.identity
        return Setup(
            package_version=__version__,
            settings=self.settings,
            networks=networks,
            rubric_hash=digest(self.taxonomy, CALIBRATION),
        )

    def _networks(self) -> list[str]:
        heard = any(check.model_has_sound for check in self.sound_checks().values())
        measures = measures_of(metric for metric in self.metrics if heard or not metric.sound)
        names = [name for measure in measures for name in measure.networks]
        names += [name for operator in self.operators.values() for name in operator.networks]
        return list(dict.fromkeys([*_ROLES, *names]))

    def _applying(self, script: Script) -> list[str]:
        verdicts = all_failed(script, self.metrics, self.taxonomy, "")
        return [verdict.metric for verdict in verdicts if verdict.status != "na"]


def guard_earlier_run(earlier: Header, now: Header, folder: Path) -> None:
    """Refuses to write over a run that was scored another way, and warns of lesser changes."""
    changes = earlier.setup.differences(now.setup)
    obstacles = [change for name, change in changes.items() if name not in _FREE_TO_CHANGE]
    if not earlier.applies.keys() & now.applies.keys():
        obstacles.append("another suite")
    if obstacles:
        raise InputError(
            f"{folder} holds a run that was scored differently ({'; '.join(obstacles)}). "
            "Choose another folder, or add --replace."
        )
    if changes:
        log.warning("%s is scored again with new settings: %s", folder, "; ".join(changes.values()))
    if gone := sorted(set(earlier.planned) - set(now.planned)):
        log.warning(
            "%s drops its scores for videos that are no longer given: %d, of %s",
            *(folder, len(gone), ", ".join(dict.fromkeys(model for model, _, _ in gone))),
        )
    before = {script.id: script for script in earlier.scripts}
    if changed := [script.id for script in now.scripts if before.get(script.id, script) != script]:
        log.warning("%s is scored again for scripts that changed: %s", folder, ", ".join(changed))

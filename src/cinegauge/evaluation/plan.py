"""What a run will do, settled before the first video is scored."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cinegauge.errors import InputError
from cinegauge.evaluation.calibration import name_of
from cinegauge.evaluation.check import Check, Probed
from cinegauge.evaluation.curves import RatingCurve, calibrated
from cinegauge.evaluation.programme import CARDS, Programme
from cinegauge.evaluation.record import FREE_TO_CHANGE, Header, Setup
from cinegauge.evaluation.scoring import ScoringJob
from cinegauge.evaluation.trial import Trial
from cinegauge.evaluation.vouching import trust_under
from cinegauge.judges import Judge
from cinegauge.models import hub
from cinegauge.operators import filmops
from cinegauge.operators.interface import Operator
from cinegauge.operators.picture import Picture
from cinegauge.operators.trained.head import HeadCard
from cinegauge.protocols.examiner import Examiner, Needs
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.grading import SoundCheck
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL
from cinegauge.protocols.verdict import Verdict
from cinegauge.script import Script
from cinegauge.store.memo import digest
from cinegauge.version import __version__

log = logging.getLogger(__name__)

_ROLES = {hub.SIGLIP: "siglip", hub.DINO: "dino", hub.DETR: "detector"}


@dataclass(frozen=True)
class Plan:
    scripts: dict[str, Script]
    references: dict[str, dict[str, Picture]]
    check: Check
    programme: Programme
    judge: Judge | None
    catalogue: dict[str, Operator]
    warnings: Sequence[str] = ()
    preface: str = ""
    trials: Sequence[Trial] = ()
    whole: Check | None = None
    """All the videos, where `check` holds only a few of them or altered copies."""
    curves: Sequence[RatingCurve] = ()
    heads: Sequence[HeadCard] = ()

    def examiners(self, script: str, model: str) -> list[Examiner]:
        return self.programme.examiners(self.scripts[script], self._sound_check(model))

    def job(self, probed: Probed) -> ScoringJob | None:
        """None for a video that cannot be read."""
        if probed.reel is None or probed.error:
            return None
        script, examiners = (
            probed.film.script,
            self.examiners(probed.film.script, probed.film.model),
        )
        operators = self._operators([each.needs(self.scripts[script]) for each in examiners])
        return ScoringJob(
            probed.reel,
            self.scripts[script],
            self.references[script],
            examiners,
            self.judge,
            operators,
            self.programme.settings.precision,
        )

    def calibrated(self, verdicts: list[Verdict]) -> list[Verdict]:
        """After the job, so that no cached measurement depends on a calibration."""
        if not self.curves:
            return verdicts
        tops = {card.protocol: card.top for card in self.programme.cards}
        return calibrated(verdicts, self.curves, tops, self.programme.taxonomy)

    def header(self) -> Header:
        setup = self._setup()
        protocols = setup.settings.protocols
        applies: dict[str, dict[str, list[str]]] = {
            name: {id: [] for id in self.scripts} for name in (PROTOCOL, *protocols)
        }
        for id, script in self.scripts.items():
            for examiner in self.examiners(id, model=""):
                applies[examiner.card.protocol][id] = examiner.applying(script)
        return Header(
            setup=setup,
            taxonomy=self.programme.taxonomy,
            bands=CALIBRATION.measures,
            scripts=list(self.scripts.values()),
            applies=applies.pop(PROTOCOL),
            also_applies=applies,
            scorecards=[card for card in CARDS if card.protocol in protocols],
            references={
                id: {slot: picture.digest for slot, picture in pictures.items()}
                for id, pictures in self.references.items()
            },
            models=self.check.models,
            planned=[(p.film.model, p.film.script, p.film.sample) for p in self.check.films],
            missing=self.check.missing,
            findings=[*self.check.findings, *self.warnings],
            preface=self.preface,
            trials=list(self.trials),
            trust=trust_under(setup.settings, self.programme.taxonomy, self.curves),
            curves=list(self.curves),
            heads=list(self.heads),
        )

    @cached_property
    def _sounding(self) -> dict[str, bool]:
        """Having sound is a property of the model: one video with sound shows that it can."""
        by_model = (self.whole or self.check).infos
        return {model: any(i.has_sound for i in infos) for model, infos in by_model.items()}

    def _sound_check(self, model: str) -> SoundCheck:
        policy, sounding = self.programme.settings.no_sound, self._sounding
        return SoundCheck(policy, sounding.get(model, False), all(sounding.values()))

    def _operators(self, needs: Sequence[Needs]) -> dict[str, Operator]:
        """Those that the chosen metrics read. A judge that grades is told what all find."""
        if self.judge and self.judge.profile.grades and any(need.aligns for need in needs):
            return self.catalogue
        read = {name for need in needs for name in need.operators}
        return {name: operator for name, operator in self.catalogue.items() if name in read}

    def _setup(self) -> Setup:
        loudest = max(self._sounding, key=self._sounding.__getitem__, default="")
        scripts = self.scripts.items()
        needs = [each.needs(s) for id, s in scripts for each in self.examiners(id, loudest)]
        operators = self._operators(needs)
        names = list(_ROLES) if any(need.aligns for need in needs) else []
        names += [name for need in needs for name in need.networks]
        names += [name for operator in operators.values() for name in operator.networks]
        networks = {_ROLES.get(n, n): hub.checkpoint(n).identity for n in dict.fromkeys(names)}
        networks |= {f"{name} operator": f"{o.source}@{o.version}" for name, o in operators.items()}
        if self.judge:
            networks["judge"] = self.judge.profile.identity
        used = {
            "protocols": self.programme.protocols(list(self.scripts.values())),
            "filmops": [name for name, o in self.catalogue.items() if o.source == filmops.SOURCE],
            "calibration": name_of(list(self.curves)),
            "heads": {card.field: card.id for card in self.heads},
        }
        return Setup(
            package_version=__version__,
            settings=self.programme.settings.model_copy(update=used),
            networks=networks,
            rubric_hash=digest(self.programme.taxonomy, CALIBRATION, CARDS),
        )


def guard_earlier_run(earlier: Header, now: Header, folder: Path) -> None:
    """Refuses to write over a run that was scored another way, and warns of lesser changes."""
    changes = earlier.setup.differences(now.setup)
    obstacles = [change for name, change in changes.items() if name not in FREE_TO_CHANGE]
    if not earlier.applies.keys() & now.applies.keys():
        obstacles.append("another suite")
    if bool(earlier.trials) != bool(now.trials):
        obstacles.append(f"by `{'controls' if earlier.trials else 'eval'}`")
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

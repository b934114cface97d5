"""Which protocols and metrics a run scores each script on."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cinegauge.errors import InputError
from cinegauge.evaluation.record import Settings
from cinegauge.protocols.examiner import Examiner
from cinegauge.protocols.filmbench.examiner import FilmBench
from cinegauge.protocols.filmbench.grading import SoundCheck
from cinegauge.protocols.filmbench.taxonomy import PROTOCOL, Taxonomy
from cinegauge.protocols.mev.examiner import Mev
from cinegauge.protocols.quality.backbones import Backbones
from cinegauge.protocols.quality.examiner import Quality
from cinegauge.protocols.scorecard import Scorecard
from cinegauge.protocols.story.examiner import Story
from cinegauge.script import Script

CARDS = (Mev.card, Story.card, Quality.card)
"""FilmBench's is apart, since a user's taxonomy can replace it."""
PROTOCOLS = (PROTOCOL, *(card.protocol for card in CARDS))


@dataclass(frozen=True)
class Programme:
    settings: Settings
    taxonomy: Taxonomy
    also: tuple[str, ...] = ()
    """The protocols that every script gets beside its own, when none is named."""
    only: Sequence[str] | None = None
    """Of the chosen metrics, those to score, as `protocol.metric`."""

    def validate(self, scripts: Sequence[Script]) -> None:
        for name in (name for name in self.settings.protocols if name not in PROTOCOLS):
            raise InputError(f"The protocol {name!r} is not available. Use {', '.join(PROTOCOLS)}.")
        Backbones.of(self.settings.backbones)
        named = {name for script in scripts for name in self._named(script)}
        offered = [id for card in self.cards if card.protocol in named for id in card.ids]
        for id in (id for id in self.settings.metrics if self._plain(id) not in offered):
            raise InputError(self._no_such(id, offered))

    @property
    def cards(self) -> list[Scorecard]:
        return [self.taxonomy.card, *CARDS]

    def protocols(self, scripts: Sequence[Script]) -> list[str]:
        used = {name for script in scripts for name in self.protocols_of(script)}
        return [name for name in PROTOCOLS if name in used]

    def protocols_of(self, script: Script) -> list[str]:
        """One with none of the chosen metrics is left out."""
        named = self._named(script)
        return [c.protocol for c in self.cards if c.protocol in named and self._chosen(c)]

    @property
    def partial_means(self) -> list[str]:
        """FilmBench's means that lack some of their sub-metrics, since those were not chosen."""
        taxonomy, chosen = self.taxonomy, self._chosen(self.taxonomy.card)
        return taxonomy.means_over({m.id for m in taxonomy.metrics}.difference(chosen))

    def narrowed(self, names: Sequence[str]) -> "Programme":
        return replace(self, only=names)

    def has_work(self, script: Script) -> bool:
        examiners = self.examiners(script, SoundCheck("skip", True, True))
        return any(examiner.applying(script) for examiner in examiners)

    def examiners(self, script: Script, sound: SoundCheck) -> list[Examiner]:
        settings, chosen = self.settings, {card.protocol: self._chosen(card) for card in self.cards}
        examiners = [
            FilmBench(self.taxonomy, chosen[PROTOCOL], sound),
            Mev(chosen["mev"], settings.equal_shares),
            Story(chosen["story"], settings.equal_shares),
            Quality(chosen["quality"], Backbones.of(settings.backbones)),
        ]
        wanted = self.protocols_of(script)
        return [examiner for examiner in examiners if examiner.card.protocol in wanted]

    def _named(self, script: Script) -> Sequence[str]:
        return self.settings.protocols or ["mev" if script.events else PROTOCOL, *self.also]

    def _chosen(self, card: Scorecard) -> list[str]:
        """For FilmBench, sub-metrics: an axis stands for its own."""
        chosen = self._among(card, self.settings.metrics or card.ids)
        return [id for id in chosen if self.only is None or id in self._among(card, self.only)]

    def _among(self, card: Scorecard, names: Sequence[str]) -> list[str]:
        ids = [id for id in card.ids if id in names or f"{card.protocol}.{id}" in names]
        return (
            [m.id for m in self.taxonomy.select(ids)] if ids and card.protocol == PROTOCOL else ids
        )

    def _plain(self, id: str) -> str:
        """`quality.aesthetic_quality` names a metric whose id is in two protocols."""
        protocol, _, rest = id.partition(".")
        owns = any(card.protocol == protocol and rest in card.ids for card in self.cards)
        return rest if owns else id

    def _no_such(self, id: str, offered: list[str]) -> str:
        for card in (card for card in self.cards if self._plain(id) in card.ids):
            return f"The metric {id!r} belongs to another protocol. Add --protocol {card.protocol}."
        near = difflib.get_close_matches(id, offered, n=1)
        hint = f"Did you mean {near[0]!r}?" if near else f"Choose from {', '.join(offered)}."
        return f"There is no metric {id!r}. {hint}"

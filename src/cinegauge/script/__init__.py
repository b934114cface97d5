"""Scripts: reading suites, parsing prompts, and what each shot asks for."""

from cinegauge.script.changes import asks_for_blank, changes_costume, changes_light
from cinegauge.script.claiming import claims
from cinegauge.script.inferred import drama_of, medium_of
from cinegauge.script.mev_ids import MevId, mev_aliases, mev_identity
from cinegauge.script.model import (
    LANGUAGES,
    Claim,
    ClaimKind,
    Event,
    Language,
    ReferenceKind,
    Script,
    Shot,
    require_language,
)
from cinegauge.script.parse import parse_prompt
from cinegauge.script.queries import headcount, is_person, noun_of, reference_kind, shots_with
from cinegauge.script.quotes import language_of
from cinegauge.script.references import fetch_reference, fetched_reference, is_remote
from cinegauge.script.styles import styles_asked
from cinegauge.script.suite import read_suite

__all__ = [
    "LANGUAGES",
    "Claim",
    "ClaimKind",
    "Event",
    "Language",
    "MevId",
    "ReferenceKind",
    "Script",
    "Shot",
    "asks_for_blank",
    "changes_costume",
    "changes_light",
    "claims",
    "drama_of",
    "fetch_reference",
    "fetched_reference",
    "headcount",
    "is_person",
    "is_remote",
    "language_of",
    "medium_of",
    "mev_aliases",
    "mev_identity",
    "noun_of",
    "parse_prompt",
    "read_suite",
    "reference_kind",
    "require_language",
    "shots_with",
    "styles_asked",
]

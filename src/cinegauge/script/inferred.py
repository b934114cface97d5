"""Tags that a suite may lack, read from a script's text: its kind of scene, and its medium."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from cinegauge.script.lexicon import key_of, verb_forms, word_lists
from cinegauge.script.model import Script
from cinegauge.script.quotes import dialogue_of, without_quotes
from cinegauge.script.styles import LIVE_ACTION, styles_asked

Drama = Literal["action", "dialogue", "neither"]
Medium = Literal["live-action", "animation"]
_Phrase = tuple[str, ...]

_TOKEN = re.compile(r"[a-z']+|\S")  # An English word, a Chinese character or a mark.
# Far quicker than looking for the quotations themselves.
_MAY_QUOTE = re.compile(r"[\"“「『‘:：]|'(?<!\w')")
_LEAST_WEIGHT = 2
_TOKENS_PER_WEIGHT = 150  # A passing mention does not carry a long script.
_LINE_WEIGHT = 2
_SPOKEN_PER_WEIGHT = 8  # Tokens of a quoted line that add one more.
_NEGATION_REACH = 2


class _Passage(NamedTuple):
    """Prose and speech apart, since one who speaks of a fight or a cartoon shows neither."""

    prose: str
    lines: list[str]


class _Weights(NamedTuple):
    action: float
    speech: float
    tokens: int


def drama_of(script: Script) -> Drama:
    """Whether vigorous action or speech carries the script. Where it has both, the weightier."""
    # The story often sums up the shots, so adding the two would count each deed twice.
    story, body = map(_weigh, _passages(script))
    action, speech = max(story.action, body.action), max(story.speech, body.speech)
    if max(action, speech) < max(_LEAST_WEIGHT, (story.tokens + body.tokens) / _TOKENS_PER_WEIGHT):
        return "neither"
    return "action" if action >= speech else "dialogue"


def medium_of(script: Script) -> Medium:
    """Live action, unless the genre or a style that is asked for says otherwise."""
    genre = key_of(script.genre or "")
    if "animated" in genre.split():
        return "animation"
    texts = genre, *(passage.prose for passage in _passages(script))
    styles = [style for text in texts for style in styles_asked(text)]
    drawn = [style for style in styles if LIVE_ACTION not in style.media]
    if len(drawn) < len(styles):
        drawn = [style for style in drawn if not style.painterly]
    return "animation" if drawn else "live-action"


def _passages(script: Script) -> tuple[_Passage, _Passage]:
    """The story, then the shots or events."""
    body = [(shot.text, shot.dialogue) for shot in script.shots]
    body += [_with_lines(event.text) for event in script.events]
    return _passage([_with_lines(script.story)]), _passage(body)


def _with_lines(text: str) -> tuple[str, list[str]]:
    return text, dialogue_of(text) if _MAY_QUOTE.search(text) else []


def _passage(parts: Sequence[tuple[str, list[str]]]) -> _Passage:
    prose = " | ".join(
        without_quotes(text) if _MAY_QUOTE.search(text) else text for text, _ in parts
    )
    return _Passage(prose, [line for _, lines in parts for line in lines])


def _weigh(passage: _Passage) -> _Weights:
    tokens = _tokens(passage.prose)
    cues = Counter(_cues(tokens))
    quoted = sum(_LINE_WEIGHT + len(_tokens(line)) / _SPOKEN_PER_WEIGHT for line in passage.lines)
    return _Weights(
        action=2 * cues["action"] + cues["exertion"],
        speech=2 * cues["conversation"] + cues["utterance"] + quoted,
        tokens=len(tokens),
    )


def _tokens(text: str) -> _Phrase:
    return tuple(_TOKEN.findall(key_of(text)))


def _cues(tokens: _Phrase) -> Iterator[str]:
    """The class of each listed phrase that is not negated."""
    negated_to: int | None = None
    for start, end, kind in _phrases(tokens):
        gap = () if negated_to is None else tokens[negated_to:start]
        negated = (
            negated_to is not None and len(gap) <= _NEGATION_REACH and all(map(str.isalpha, gap))
        )
        # A negation runs on through a list, as in "no fighting or shouting".
        negated_to = end if negated or kind == "negation" else None
        if not negated:
            yield kind


def _phrases(tokens: _Phrase) -> Iterator[tuple[int, int, str]]:
    """The start, end and class of each longest match."""
    by_first, end = _vocabulary(), 0
    for start in [index for index, token in enumerate(tokens) if token in by_first]:
        for phrase, kind in by_first[tokens[start]]:
            if start >= end and tokens[start : start + len(phrase)] == phrase:
                end = start + len(phrase)
                yield start, end, kind


@cache
def _vocabulary() -> dict[str, list[tuple[_Phrase, str]]]:
    """Each phrase and its class under its first token, the longest first."""
    kinds: dict[_Phrase, str] = {}
    for kind, lists in word_lists("drama").items():
        for verb, *rest in map(_tokens, lists.get("verbs", "").split()):
            kinds |= {(form, *rest): kind for _, form in verb_forms(verb)}
        kinds |= {_tokens(word): kind for word in lists["words"].split()}
    by_first: dict[str, list[tuple[_Phrase, str]]] = {}
    for phrase in sorted(kinds, key=len, reverse=True):
        by_first.setdefault(phrase[0], []).append((phrase, kinds[phrase]))
    return by_first

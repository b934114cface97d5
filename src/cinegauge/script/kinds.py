"""What a statement asks for: a look, a deed, a feeling, a position, a setting or a sound."""

from collections.abc import Iterator

from cinegauge.script.characters import indefinite
from cinegauge.script.lexicon import lexicon
from cinegauge.script.model import ClaimKind
from cinegauge.script.phrases import LOOKS, is_head, outfit_end, phrase_start
from cinegauge.script.pruning import CONCRETE, WHO
from cinegauge.script.statements import Statement
from cinegauge.script.tokens import (
    DETERMINERS,
    FUNCTION_WORDS,
    PLACES,
    PRONOUNS,
    THINGS,
    Token,
    any_has,
    at,
    classes,
    tokenize,
)

Piece = tuple[ClaimKind, list[Token]]
_SURROUNDINGS = classes("time weather light")
_STILL = classes("state wear dressed show comment")


def pieces_of(statement: Statement) -> Iterator[Piece]:
    tokens = statement.tokens
    verbs = [t for t in tokens if "verb" in t.tags]
    if is_heard(tokens):
        yield "sound", tokens
        if not _is_also_seen(tokens, verbs):
            yield from _sources(tokens, verbs)
            return
    if statement.layer or any_has(tokens, classes("depth")):
        yield from _in_depth(tokens, statement.layer)
        if not (any_has(tokens, WHO) and any_has(verbs, classes("deed"))):
            return
    if any_has(tokens, WHO | {"body"}):
        yield from _of_characters(tokens, verbs)
    elif any(not verb.has(_STILL | {"pose"}) for verb in verbs) and not _is_scenery(tokens, verbs):
        yield "action", _without_place(tokens)
        yield from _settings(tokens)
    elif not _is_leftover(tokens):
        yield "setting", _as_scenery(tokens)


def _is_leftover(tokens: list[Token]) -> bool:
    """Words such as "behind him" or "overlaid", which name nothing to look for."""
    hangs = any_has(tokens, PRONOUNS) or tokens[0].has(classes("gerund past"))
    return hangs and not any_has(tokens, CONCRETE)


def _in_depth(tokens: list[Token], layer: Token | None) -> Iterator[Piece]:
    if all(t.has(FUNCTION_WORDS | classes("depth adjective adverb past")) for t in tokens):
        return
    if layer is None:
        yield "depth", tokens
    elif layer.chinese:
        yield "depth", [layer, *tokenize("：" * (tokens[0].key not in ("是", "有"))), *tokens]
    else:
        yield "depth", tokens + tokenize(" in the " + layer.key.removeprefix("in the "))
    if any_has(tokens, WHO) and _is_blocking(tokens):
        yield "blocking", tokens


def is_heard(tokens: list[Token]) -> bool:
    narrated = ("voiceover", "voice over", "narrator", "旁白", "画外")
    if any(t.key.startswith(narrated) for t in tokens):
        return False
    return any(_is_sound(tokens, index) for index in range(len(tokens)))


def _is_sound(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    if token.key == "声":
        return not any_has(tokens, classes("speak"))
    if "sound" in token.tags and "verb" not in token.tags:
        return is_head(tokens, index) or "sound" in at(tokens, index + 1).tags
    noisy = "noise" in token.tags and ("verb" in token.tags or not token.has(THINGS))
    return noisy and not at(tokens, index - 1).has(PLACES)


def _is_also_seen(tokens: list[Token], verbs: list[Token]) -> bool:
    subject = tokens[: tokens.index(verbs[0])] if verbs else tokens
    return not any_has(subject, classes("sound")) and any(
        not v.has(classes("noise state")) for v in verbs
    )


def _sources(tokens: list[Token], verbs: list[Token]) -> Iterator[Piece]:
    """What makes a sound may be in the picture: "a kettle" of "a kettle whistles"."""
    subject = tokens[: tokens.index(verbs[0])] if verbs else []
    if any_has(subject, THINGS) and not any_has(subject, classes("sound")):
        yield "setting", subject
    yield from _settings([t for t in tokens if not t.has(_SURROUNDINGS)])


def _is_scenery(tokens: list[Token], verbs: list[Token]) -> bool:
    """Light that falls and trees that line a road are setting, whatever the verb."""
    subject = tokens[: tokens.index(verbs[0])]
    dressing = any_has(subject, classes("decor")) and verbs[0].key.startswith(
        ("line", "surround", "fill", "cover", "hang")
    )
    passive = all("past" in verb.tags or verb.has(_STILL) for verb in verbs) and not any_has(
        subject, classes("object vehicle")
    )
    return (
        dressing
        or passive
        or (
            bool(subject)
            and any_has(subject[-2:], _SURROUNDINGS | PLACES)
            and not any_has(subject, classes("object vehicle"))
        )
    )


def _as_scenery(tokens: list[Token]) -> list[Token]:
    return (
        tokens[1:]
        if tokens[0].key in ("in", "inside", "on", "at", "with", "within", "在")
        and any_has(tokens[1:], CONCRETE - {"time"})
        else tokens
    )


def _of_characters(tokens: list[Token], verbs: list[Token]) -> Iterator[Piece]:
    yield from _looks(tokens)
    core = _without_place(_without_outfits(tokens))
    kinds = _kinds(core, [verb for verb in verbs if verb in core])
    if not kinds and verbs and any_has(tokens[: tokens.index(verbs[0])][-3:], THINGS):
        kinds = ["setting"]  # a cup is beside her
    yield from ((kind, core) for kind in kinds)
    yield from _settings(tokens)


def _kinds(core: list[Token], verbs: list[Token]) -> list[ClaimKind]:
    deeds = [verb for verb in verbs if _is_deed(verb)]
    last = max((i for i, t in enumerate(core) if t.has(WHO)), default=-1)
    told = [
        t
        for t in core[last + 1 :]
        if t.text and not t.has(FUNCTION_WORDS | classes("state adverb speak"))
    ]
    expressive = (
        not deeds and any(t.key in ("gaze", "eyes", "眼神", "目光") for t in told) and len(told) > 1
    )
    kinds: list[ClaimKind] = []
    if (
        any_has(core, classes("emotion feel"))
        and (verbs or len(told) > 1 or "expression" not in [t.key for t in told])
    ) or (expressive and not any_has(core, classes("colour"))):
        kinds.append("emotion")
    if _is_blocking(core):
        kinds.append("blocking")
    if deeds:
        return [*kinds, "action"]
    worn = any_has(verbs, classes("wear dressed")) and any_has(told, LOOKS)
    if worn or (not kinds and any_has(told, LOOKS | classes("colour"))):
        return [*kinds, "appearance"]
    # A bare "the man's face" is only where the camera looks.
    posed = any_has(core[last + 1 :], classes("prep verb")) and any(
        not t.has(classes("body")) for t in told
    )
    # Words in no list that follow the doer are taken for a verb, so that no deed is lost.
    unlisted = sum(t.chinese and not t.tags for t in core[next(beings_in(core), 0) :])
    posed |= unlisted > 1 or not at(core, last + 1).tags
    return kinds or (["action"] if posed and not any_has(verbs, classes("speak")) else [])


def _is_deed(verb: Token) -> bool:
    """A verb that only leads into a line of dialogue is no action."""
    base = lexicon().tags.get(lexicon().verb_base.get(verb.key, verb.key), frozenset())
    says = "speak" in verb.tags and not verb.has(classes("deed motion")) and "talk" not in base
    return not says and not verb.has(_STILL - {"comment"} | {"feel"})


def _is_blocking(tokens: list[Token]) -> bool:
    if any_has(tokens, classes("frame_position")):
        return any_has(tokens, WHO) and not any(
            t.key.startswith(("look", "glanc", "gaz", "看", "望")) for t in tokens
        )
    for index, token in enumerate(tokens):
        if "relation" in token.tags:
            other = (
                tokens[max(0, index - 2) : index]
                if token.chinese
                else tokens[index + 1 : index + 6]
            )
            if any_has(other, WHO) and len({t.key for t in tokens if t.has(WHO)}) > 1:
                return True
    return False


def beings_in(tokens: list[Token]) -> Iterator[int]:
    return (i for i, t in enumerate(tokens) if t.has(WHO) and "verb" not in t.tags)


def _looks(tokens: list[Token]) -> Iterator[Piece]:
    for index in beings_in(tokens):
        named = "who" in tokens[index].tags
        start, end = index if named else phrase_start(tokens, index), outfit_end(tokens, index + 1)
        phrase = tokens[start:end]
        known = (
            len(phrase) == 1 + phrase[0].has(classes("the possessive pair"))
            and "a" not in phrase[0].tags
        )
        if (
            describes(phrase)
            and not known
            and at(tokens, start - 1).key not in ("no", "without", "没有")
        ):
            several = any_has(phrase[: index - start + 1], classes("plural crowd number many"))
            yield "appearance", phrase if named else tokenize(indefinite(phrase, several))


def _without_outfits(tokens: list[Token]) -> list[Token]:
    """Clothes are claimed apart, unless they are all that tells two characters apart."""
    beings = list(beings_in(tokens))
    if len({tokens[index].lemma for index in beings}) < len(beings):
        return tokens
    for index in reversed(beings):
        if "a" in tokens[phrase_start(tokens, index)].tags:
            tokens = tokens[: index + 1] + tokens[outfit_end(tokens, index + 1) :]
    return tokens


def _without_place(tokens: list[Token]) -> list[Token]:
    """Drops a closing "in her living room", which is claimed as setting."""
    if not tokens[-1].has(classes("place anyplace time")) or tokens[-1].chinese:
        return tokens
    start = phrase_start(tokens, len(tokens) - 1) - 1
    complete = start > 2 and not tokens[start - 1].has(classes("verb adverb"))
    inside = at(tokens, start).key in ("in", "inside", "at")
    return (
        tokens[:start]
        if inside and (complete or "time" in tokens[-1].tags) and start > 0
        else tokens
    )


def _settings(tokens: list[Token]) -> Iterator[Piece]:
    for index, token in enumerate(tokens):
        if not token.has(PLACES | _SURROUNDINGS) or not is_head(tokens, index):
            continue
        phrase = tokens[phrase_start(tokens, index) : index + 1]
        bare = all(t.has(DETERMINERS) for t in phrase[:-1])
        if any_has(phrase, WHO) or (
            bare
            and token.has(classes("anyplace light"))
            and token.key in ("room", "place", "space", "light", "光", "地方")
        ):
            continue
        countable = (
            token.has(PLACES)
            and "plural" not in token.tags
            and phrase[0].has(DETERMINERS)
            and token.key not in ("grass", "ruins", "woods")
        )
        yield "setting", tokenize(indefinite(phrase)) if countable else phrase


def describes(phrase: list[Token]) -> bool:
    """False for "someone" or "a person", which asks for no look."""
    return any(not t.has(FUNCTION_WORDS | classes("anyone punct who")) for t in phrase)

"""Which question of which form each ranking in a download answers: by its tag, or by position."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cinegauge.errors import InputError
from cinegauge.report.words import ENGLISH
from cinegauge.study.design import LETTERS
from cinegauge.study.surveys.downloads import Download
from cinegauge.study.surveys.forms import Ask, Form, Tag
from cinegauge.study.surveys.layouts import Block, Cells, blocks_of
from cinegauge.study.surveys.naming import dimension_in, usual_dimensions


@dataclass(frozen=True)
class Match:
    pairs: list[tuple[Ask, Block]]
    other_questions: int
    how: str
    """In words, with what could be checked."""


def match(
    download: Download, forms: Sequence[Form], version: int | None, cells: Cells | None
) -> Match:
    blocks, questions = blocks_of(download)
    try:
        if any(block.tag for block in blocks):
            pairs, how = _by_tag(blocks, forms, version)
        else:
            pairs, how = _by_position(blocks, _form(forms, version))
        pairs = [(ask, _settled(ask, block, cells)) for ask, block in pairs]
    except InputError as error:
        raise InputError(f"{download.path}: {error}") from None
    return Match(pairs, questions - len(pairs), how)


_Pairs = tuple[list[tuple[Ask, Block]], str]


def _form(forms: Sequence[Form], version: int | None) -> Form:
    if version is None and len(forms) > 1:
        raise InputError(
            f"its titles have no tags, and there are {len(forms)} versions, whose letters stand "
            "for different models. Say which it answers, with --version."
        )
    for form in (form for form in forms if version in (None, form.version)):
        return form
    known = ENGLISH.listed(str(form.version) for form in forms)
    raise InputError(f"there is no version {version} for it to answer, only {known}.")


def _by_tag(blocks: Sequence[Block], forms: Sequence[Form], version: int | None) -> _Pairs:
    asks = {ask.tag: ask for form in forms for ask in form.asks}
    found: dict[Tag, Block] = {}
    for tag, block in ((block.tag, block) for block in blocks if block.tag):
        if not forms[0].kit:
            raise InputError(f"{block} is from a kit. Give that kit's whole key.csv, or its study.")
        if tag.kit != forms[0].kit:
            raise InputError(f"{block} is from another study's kit. Ours has #{forms[0].kit}.")
        if version not in (None, tag.version):
            raise InputError(f"{block} is from version {tag.version}, and --version is {version}.")
        _form(forms, tag.version)
        if tag not in asks:
            raise InputError(f"{block} has the tag of no question. Correct it in the header.")
        if found.setdefault(tag, block) is not block:
            raise InputError(f"{found[tag]} and {block} have one tag. Correct it in the header.")
    versions = {tag.version for tag in found}
    absent = [tag for tag in asks if tag.version in versions and tag not in found]
    for block in (b for b in blocks if absent and b.holds and not (b.tag or b.by_title)):
        raise InputError(f"{block} has no tag, and {absent[0]} is missing. Add it in the header.")
    lacking = f" The file lacks {ENGLISH.listed(map(str, absent))}." if absent else ""
    return [(asks[tag], found[tag]) for tag in sorted(found)], f"Matched by their tags.{lacking}"


def _by_position(blocks: Sequence[Block], form: Form) -> _Pairs:
    asks, sure = form.asks, [block for block in blocks if block.holds]
    answered = [block for block in sure if not block.by_title]
    # If the clear ones are enough, the doubtful ones ask about something else.
    blocks = next((each for each in (answered, sure) if len(each) == len(asks)), blocks)
    if len(blocks) != len(asks):
        start = f", from {blocks[0]}" if blocks else ""
        raise InputError(
            f"it has {len(blocks)} ranking questions{start}, and {len(asks)} are expected: "
            f"{_outline(form)}. Options must be named by letter, as in Video A. "
            "Delete the columns of any other ranking. With a key, --dimensions says what was asked."
        )
    pairs, named = list(zip(asks, blocks, strict=True)), 0
    known = [*{ask.dimension.id: ask.dimension for ask in asks}.values(), *usual_dimensions()]
    for ask, block in pairs:
        dimension = dimension_in(block.first.column.title, known)
        if dimension and dimension.id != ask.dimension.id:
            raise InputError(
                f"{block} asks about {dimension.name['en']}, and by its position it is {ask}. "
                "With a key, give --dimensions in the survey's order."
            )
        named += dimension is not None
    return pairs, f"Matched by position: {_outline(form)}. Titles that confirm it: {named}."


def _outline(form: Form) -> str:
    scripts = ENGLISH.listed(p.script if p.check is None else "a check" for p in form.pages)
    return f"{scripts}, on {ENGLISH.listed(d.id for d in form.pages[0].dimensions)}"


def _settled(ask: Ask, block: Block, cells: Cells | None) -> Block:
    size, labels = len(ask.page.entries), [heading.label for heading in block.headings]
    letters = [LETTERS[label.place] for label in labels if label and label.kind == "letter"]
    if len(labels) > 1 and (len(labels) != size or (letters and not block.holds)):
        raise InputError(
            f"{block} opens {len(labels)} columns{' for ' * bool(letters)}{', '.join(letters)}, "
            f"and {ask} has the {size} videos A to {LETTERS[size - 1]}."
        )
    if block.holds is None and cells is None:
        raise InputError(
            f"{block} does not tell ranks from videos, so 2 3 1 could be C A B or B C A. Download "
            "it with its choices as text. Or give --cells ranks if it lists each video's rank from "
            "A on, and --cells videos if it lists the videos from the best on."
        )
    if block.holds and cells not in (None, block.holds):
        raise InputError(f"{block} has {block.layout}, against --cells {cells}. Leave that out.")
    return replace(block, holds=block.holds or cells)

"""A form in Wenjuanxing's text import form, which also reads well enough to copy from by hand."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path

from cinegauge.report.exports.text import plain
from cinegauge.script import Language
from cinegauge.shipped import read_shipped
from cinegauge.study.design import LETTERS, Design, Story, Text
from cinegauge.study.surveys.forms import Ask, Form, Page

_RANKING, _CHOICE, _PARAGRAPH = "[排序题]", "[单选题]", "[段落说明]"
# Brackets give a question its type, a run of underscores is a gap to fill, and titles take HTML.
_HARMLESS = str.maketrans("[]【】［］{}<>", "()（）（）()＜＞")
_GAP = re.compile("_{2,}")


def questionnaire(design: Design, form: Form, language: Language) -> str:
    title, numbers = _inert(design.title) or _say("title", language), count(2)
    consent = _say("consent", language, text=design.consent or _say("our_consent", language))
    blocks = [
        title if title[:1].isalpha() else f"“{title}”",
        _say("instructions", language),
        f"1. {consent}{_CHOICE}\n{_say('agree', language)}",
    ]
    for page in form.pages:
        story = design.story[page.script]
        blocks += [line + _PARAGRAPH for line in _briefing(form, page, story, language)]
        blocks += [f"{next(numbers)}. {_question(a, story, language)}" for a in form.asks_on(page)]
    return "\n\n".join(blocks) + "\n"


def picture_names(form: Form, page: Page, story: Story) -> dict[str, str]:
    """By slot."""
    return {
        slot: form.file_name(page, f"reference{number}{Path(file).suffix}")
        for number, (slot, file) in enumerate(story.references.items(), start=1)
    }


def _briefing(form: Form, page: Page, story: Story, language: Language) -> Iterator[str]:
    script = story.script
    yield _say("heading", language, number=page.number, count=len(form.pages))
    if script.story:
        yield _say("story", language, text=script.story)
    for number, shot in enumerate(script.shots, start=1):
        directions = (f"({each})" for each in story.directions.get(number, ()))
        yield _say("shot", language, number=number, text=" ".join([shot.text, *directions]))
    for number, event in enumerate(script.events, start=1):
        yield _say("event", language, number=number, text=event.text)
    for slot, file in picture_names(form, page, story).items():
        yield _say("reference", language, slot=slot, file=file)
    for letter, file in zip(LETTERS, form.video_names(page), strict=False):
        yield _say("video", language, letter=letter, file=file)


def _question(ask: Ask, story: Story, language: Language) -> str:
    dimension = ask.dimension
    name, text = dimension.name[language], dimension.question[language]
    title = _say("question", language, name=name, text=text)
    if dimension.names_characters and story.characters:
        title += _say(
            "characters", language, names=_say("between", language).join(story.characters)
        )
    options = [_say("option", language, letter=x) for x in LETTERS[: len(ask.page.entries)]]
    # The tag comes first, since a download may cut a long title short.
    return "\n".join([f"{ask.tag} {title}{_say('order', language)}{_RANKING}", *options])


def _say(phrase: str, language: Language, **fields: object) -> str:
    inert = {name: _inert(str(value)) for name, value in fields.items()}
    return _wording()[phrase][language].format(**inert)


def _inert(text: str) -> str:
    return _GAP.sub("…", plain(text).translate(_HARMLESS))


@cache
def _wording() -> dict[str, Text]:
    return dict(read_shipped(Path(__file__).with_name("wording.yaml")))

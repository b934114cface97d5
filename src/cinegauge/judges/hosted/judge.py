"""A hosted judge's settings: what its answers depend on, and what a call is likely to cost."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec

from cinegauge.errors import InputError
from cinegauge.extras import install_line
from cinegauge.judges.hosted import questionnaire, sampling
from cinegauge.judges.hosted.address import server_of
from cinegauge.judges.hosted.options import HostedOptions
from cinegauge.judges.hosted.services import Service
from cinegauge.judges.hosted.usage import Usage, text_tokens
from cinegauge.judges.interface import Answer, Footage, JudgeProfile, Question, Writing

# Raise it with any change to the prompt, the schema or the pictures that are sent.
_PROMPT_VERSION = 1
_SOUND_TOKENS_PER_S = 32
_ANSWER_TOKENS = 70
_TOKENS_PER_WORD = 2


@dataclass(frozen=True)
class HostedJudge:
    service: Service
    model: str
    server: str
    options: HostedOptions

    @classmethod
    def of(cls, service: Service, model: str, options: HostedOptions) -> "HostedJudge":
        _require_sdk(service)
        url = options.base_url or os.environ.get(service.url_variable) or service.default_url
        server = server_of(url, service.url_variable)
        return cls(service, model, server, replace(options, base_url=server))

    @property
    def profile(self) -> JudgeProfile:
        rate = f"{self.options.frame_rate:g} fps"
        transport = f"video with sound at {rate}"
        if not self.service.takes_video:
            transport = f"JPEG stills at {rate}, at most {self.options.max_frames}"
        identity = (
            f"{self.service.name}:{self.model} at {self.server}, {transport}, "
            f"prompt v{_PROMPT_VERSION}"
        )
        hears = self.service.takes_video
        return JudgeProfile(identity, ("en", "zh"), grades=True, hears=hears, writes=True)

    def answer(self, footage: Footage, questions: Sequence[Question]) -> list[Answer]:
        """One call by itself. Calls that share a cap go through one `Switchboard`."""
        from cinegauge.judges.hosted.switchboard import Switchboard

        with Switchboard(self, self.options) as switchboard:
            return switchboard.submit(footage, questions).result()

    def estimate(self, footage: Footage, questions: Sequence[Question]) -> Usage:
        """What the call is likely to take, less any thinking. It needs no key and no network."""
        if not questions:
            return Usage()
        words = questionnaire.INSTRUCTIONS + questionnaire.prompt(footage.briefing, questions)
        words += json.dumps(questionnaire.schema(questions))
        references = len(footage.references) * self.service.picture_tokens
        written = sum(q.words for q in questions if isinstance(q, Writing))
        return Usage(
            calls=1,
            input_tokens=text_tokens(words) + references + self._film_tokens(footage),
            output_tokens=_ANSWER_TOKENS * len(questions) + _TOKENS_PER_WORD * written,
        )

    def _film_tokens(self, footage: Footage) -> int:
        each, options = self.service.picture_tokens, self.options
        if not footage.files:
            return each * min(len(footage.frames), options.max_frames)
        length_s = sampling.length_s(footage)
        frames = sampling.frame_count(length_s, options.frame_rate)
        if self.service.takes_video:
            return each * frames + round(_SOUND_TOKENS_PER_S * length_s)
        return each * min(frames, options.max_frames)


def _require_sdk(service: Service) -> None:
    try:
        installed = find_spec(service.sdk) is not None
    except ModuleNotFoundError:  # Not even the package above it.
        installed = False
    if not installed:
        raise InputError(f"The {service.name} judge needs its SDK: {install_line(service.name)}")

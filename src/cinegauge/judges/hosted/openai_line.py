"""Any server with OpenAI's chat completions. Captioned JPEGs are the one form that all take."""

import base64
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import openai
from openai.types.chat import ChatCompletion

from cinegauge.judges.hosted import questionnaire, sampling, wire
from cinegauge.judges.hosted.access import Access
from cinegauge.judges.hosted.faults import fault_of
from cinegauge.judges.hosted.judge import HostedJudge
from cinegauge.judges.hosted.line import Send, Terms
from cinegauge.judges.hosted.replies import Reply, truncated
from cinegauge.judges.hosted.sampling import Still
from cinegauge.judges.hosted.trimming import Sent
from cinegauge.judges.interface import Footage, Question

log = logging.getLogger(__name__)

_STILLS_ONLY = "The film is shown as frames, in order. You cannot hear its sound."


class OpenAILine:
    def __init__(self, judge: HostedJudge, access: Access) -> None:
        self._judge = judge
        self._is_openai = judge.server == judge.service.default_url
        self._doubted = False
        access.require_key(judge, optional=not self._is_openai)
        url = urlsplit(access.url)
        self._client = openai.OpenAI(
            api_key=access.key or "none",  # The SDK wants one, though a local server does not.
            base_url=url._replace(query="", fragment="").geturl(),
            default_query=dict(parse_qsl(url.query)),
            max_retries=0,
            http_client=wire.http_client(),
        )

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def call(self, footage: Footage, questions: Sequence[Question]) -> Iterator[Send]:
        options = self._judge.options
        frames = sampling.stills(footage, options.frame_rate, options.max_frames)
        stills = [*sampling.references(footage), *frames]
        prompt = f"{_STILLS_ONLY}\n\n{questionnaire.prompt(footage.briefing, questions)}"
        parts = [part for still in stills for part in _parts(still)]
        messages = [
            {"role": "system", "content": questionnaire.INSTRUCTIONS},
            {"role": "user", "content": [*parts, {"type": "text", "text": prompt}]},
        ]
        sent = Sent(questionnaire.INSTRUCTIONS + prompt, len(stills))
        yield partial(self._send, messages, questionnaire.schema(questions), sent)

    def _send(self, messages: list[Any], schema: dict[str, Any], sent: Sent, terms: Terms) -> Reply:
        try:
            completion = self._client.chat.completions.create(
                model=self._judge.model, messages=messages, **self._settings(schema, terms)
            )
        except openai.APIStatusError as error:
            raise fault_of(error.status_code, error.response.text, error.response.headers) from None
        except openai.APIConnectionError as error:
            raise wire.transport_fault(error.__cause__ or error) from None
        except ValueError as error:
            return Reply(failure=f"invalid: the server's response is not JSON ({error})")
        return self._read(completion, sent, terms)

    def _settings(self, schema: dict[str, Any], terms: Terms) -> dict[str, Any]:
        new_name = terms.new_limit_name or self._is_openai
        settings: dict[str, Any] = {
            "max_completion_tokens" if new_name else "max_tokens": terms.reply_tokens
        }
        if terms.with_temperature:
            settings["temperature"] = 0
        if terms.with_schema:
            form = {"name": "answers", "strict": True, "schema": schema}
            settings["response_format"] = {"type": "json_schema", "json_schema": form}
        return settings

    def _read(self, completion: ChatCompletion, sent: Sent, terms: Terms) -> Reply:
        # The SDK does not validate: any field may be absent, and a web page comes as a string.
        if not isinstance(completion, ChatCompletion):
            return Reply(failure=f"invalid: the response is no chat completion: {completion}")
        read, written = (_count(completion, name) for name in ("prompt", "completion"))
        text, failure = _outcome(completion, terms)
        if read and sent.was_trimmed_to(read):
            failure = (
                f"trimmed: the server read only {read} tokens, which is a full context. Give it a "
                "longer one (Ollama: OLLAMA_CONTEXT_LENGTH), or lower --max-frames"
            )
        elif read and read < sent.fewest_tokens and not self._doubted:
            self._doubted = True
            log.warning(
                f"The judge's server counted {read} tokens in a request of {sent.pictures} "
                f"pictures and at least {sent.fewest_tokens} tokens. It may be trimming requests."
            )
        return Reply(text, read, written, failure)


def _parts(still: Still) -> list[dict[str, Any]]:
    url = f"data:image/jpeg;base64,{base64.b64encode(still.jpeg).decode()}"
    return [
        {"type": "text", "text": still.caption},
        {"type": "image_url", "image_url": {"url": url}},
    ]


def _count(completion: ChatCompletion, name: str) -> int | None:
    count = getattr(completion.usage, f"{name}_tokens", None)
    return count if isinstance(count, int) and count >= 0 else None


def _outcome(completion: ChatCompletion, terms: Terms) -> tuple[str, str | None]:
    """The reply's text, and why it must not be read."""
    if not completion.choices:
        error = getattr(completion, "error", None)
        return "", f"empty: the server sent only an error: {error}" if error else None
    choice = completion.choices[0]
    if refusal := getattr(choice.message, "refusal", None):
        return "", f"blocked: the model refused: {refusal}"
    if choice.finish_reason == "content_filter":
        return "", "blocked: the server's content filter withheld the reply"
    if choice.finish_reason == "length":
        return "", truncated(terms.reply_tokens)
    return str(getattr(choice.message, "content", None) or ""), None

"""Gemini's Developer API, which takes the film itself, with its sound."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from google import genai
from google.genai import types
from google.genai.client import DebugConfig

from cinegauge.judges.hosted import questionnaire, sampling, wire
from cinegauge.judges.hosted.access import Access
from cinegauge.judges.hosted.faults import TooLarge
from cinegauge.judges.hosted.gemini_files import MP4, as_faults, uploaded
from cinegauge.judges.hosted.judge import HostedJudge
from cinegauge.judges.hosted.line import Send, Terms
from cinegauge.judges.hosted.patience import Sleep
from cinegauge.judges.hosted.replies import Reply, truncated
from cinegauge.judges.hosted.screener import write_screener
from cinegauge.judges.interface import Footage, Question

_STATIC = types.MediaProcessing.STATIC
_FINISHED = ("STOP", "FINISH_REASON_UNSPECIFIED")
_CUT_OFF = ("MAX_TOKENS", "CONTINUATION")


class GeminiLine:
    def __init__(self, judge: HostedJudge, access: Access, sleep: Sleep) -> None:
        access.require_key(judge)
        self._judge, self._url, self._sleep = judge, access.url, sleep
        self._http = wire.http_client()
        # All is spelled out, so that no variable can switch to Vertex, cloud logins or replays.
        self._client = genai.Client(
            vertexai=False,
            api_key=access.key,
            debug_config=DebugConfig(client_mode=None),
            http_options=types.HttpOptions(
                base_url=access.url, api_version="v1beta", httpx_client=self._http
            ),
        )

    def close(self) -> None:
        self._http.close()

    @contextmanager
    def call(self, footage: Footage, questions: Sequence[Question]) -> Iterator[Send]:
        options, schema = self._judge.options, questionnaire.schema(questions)
        prompt = types.Part(text=questionnaire.prompt(footage.briefing, questions))
        stills = sampling.references(footage)
        if not footage.files:
            stills += sampling.stills(footage, options.frame_rate, options.max_frames)
            yield lambda terms: self._send([*_parts(stills), prompt], schema, terms)
            return
        with TemporaryDirectory() as folder, ExitStack() as uploads:
            screener = Path(folder, "film.mp4")
            write_screener(footage.files, options.frame_rate, screener)
            size = screener.stat().st_size + sum(len(still.jpeg) for still in stills)
            fits = size <= options.inline_mb * 1e6
            film = self._inline(screener) if fits else self._upload(screener, uploads)
            before = [*_parts(stills), types.Part(text="The film:")]

            def send(terms: Terms) -> Reply:
                nonlocal film
                film.media_processing = _STATIC if terms.with_static_mode else None
                try:
                    return self._send([*before, film, prompt], schema, terms)
                except TooLarge:
                    if film.inline_data is None:
                        raise
                film = self._upload(screener, uploads)
                return send(terms)

            yield send

    def _inline(self, screener: Path) -> types.Part:
        return self._film(inline_data=types.Blob(data=screener.read_bytes(), mime_type=MP4))

    def _upload(self, screener: Path, uploads: ExitStack) -> types.Part:
        uri = uploads.enter_context(uploaded(self._client, self._url, screener, self._sleep))
        return self._film(file_data=types.FileData(file_uri=uri, mime_type=MP4))

    def _film(self, **data: Any) -> types.Part:
        rate = types.VideoMetadata(fps=self._judge.options.frame_rate)
        return types.Part(video_metadata=rate, **data)

    def _send(self, parts: list[types.Part], schema: dict[str, Any], terms: Terms) -> Reply:
        config = types.GenerateContentConfig(
            system_instruction=questionnaire.INSTRUCTIONS,
            temperature=0 if terms.with_temperature else None,
            max_output_tokens=terms.reply_tokens,
            response_mime_type="application/json",
            response_json_schema=schema if terms.with_schema else None,
            # Either would let the SDK make further requests, which no cap had allowed for.
            automatic_continuation=False,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
        )
        contents = types.Content(role="user", parts=parts)
        try:
            with as_faults():
                response = self._client.models.generate_content(
                    model=self._judge.model, contents=contents, config=config
                )
        except ValueError as error:
            return Reply(failure=f"invalid: the server's response cannot be read ({error})")
        return _read(response, terms)


def _parts(stills: Sequence[sampling.Still]) -> Iterator[types.Part]:
    for still in stills:
        yield types.Part(text=still.caption)
        yield types.Part.from_bytes(data=still.jpeg, mime_type="image/jpeg")


def _read(response: types.GenerateContentResponse, terms: Terms) -> Reply:
    text, failure = response.text or "", _failure(response, terms)
    usage = response.usage_metadata
    if usage is None:
        return Reply(text, failure=failure)
    written = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
    return Reply(text, usage.prompt_token_count, written, failure)


def _failure(response: types.GenerateContentResponse, terms: Terms) -> str | None:
    if response.prompt_feedback and (reason := response.prompt_feedback.block_reason):
        return f"blocked: the server refused the request ({reason.value})"
    finish = response.candidates[0].finish_reason if response.candidates else None
    if finish is None or finish.value in _FINISHED:
        return None
    if finish.value in _CUT_OFF:
        return truncated(terms.reply_tokens)
    if finish.value.startswith("MALFORMED"):
        return f"invalid: the model's reply was malformed ({finish.value})"
    return f"blocked: the server withheld the reply ({finish.value})"

"""Gemini's Files API, for a film too large to go in the request."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import httpx2
from google import genai
from google.genai import errors, types

from cinegauge.judges.hosted import wire
from cinegauge.judges.hosted.faults import Fault, NotFound, Rejected, Setback, fault_of
from cinegauge.judges.hosted.patience import Sleep, persist

log = logging.getLogger(__name__)

MP4 = "video/mp4"
_MAX_BYTES = 2 * 10**9
_POLL_S = 2
_POLLS = 300


@contextmanager
def as_faults() -> Iterator[None]:
    try:
        yield
    except errors.APIError as error:
        body = json.dumps(error.details, ensure_ascii=False)
        raise fault_of(error.code, body, getattr(error.response, "headers", {})) from None
    except httpx2.TransportError as error:
        raise wire.transport_fault(error) from None


@contextmanager
def uploaded(client: genai.Client, url: str, screener: Path, sleep: Sleep) -> Iterator[str]:
    """The film's URI, once the server has it ready. It is deleted after the block."""
    if screener.stat().st_size > _MAX_BYTES:
        raise Fault("too large: the film is over the 2 GB that can be uploaded; lower --judge-fps")
    try:
        file = persist(partial(_upload, client, url, screener), sleep)
    except (NotFound, Rejected) as fault:
        raise Fault(f"upload failed: raise --inline-mb to do without one: {fault}") from None
    try:
        yield _ready(client, file, sleep).uri or ""
    finally:
        _delete(client, file.name or "")


def _upload(client: genai.Client, url: str, screener: Path) -> types.File:
    # The base URL keeps the bytes to this server, whichever one its first response names.
    config = types.UploadFileConfig(mime_type=MP4, http_options=types.HttpOptions(base_url=url))
    # Given a path, the SDK would put its name in a header.
    with screener.open("rb") as film, as_faults():
        try:
            return client.files.upload(file=film, config=config)
        except (KeyError, ValueError) as error:
            raise Setback(f"upload failed: {error}") from None


def _ready(client: genai.Client, file: types.File, sleep: Sleep) -> types.File:
    for _ in range(_POLLS):
        if file.state == types.FileState.ACTIVE:
            return file
        if file.state == types.FileState.FAILED:
            why = file.error.message if file.error else "no reason given"
            raise Fault(f"upload failed: the server could not process the film ({why})")
        sleep(_POLL_S)
        file = persist(partial(_look_up, client, file.name or ""), sleep)
    raise Fault(f"upload failed: the film was still being processed after {_POLLS * _POLL_S} s")


def _look_up(client: genai.Client, name: str) -> types.File:
    try:
        with as_faults():
            return client.files.get(name=name)
    except NotFound:
        raise Fault("upload failed: the server no longer has the film") from None


def _delete(client: genai.Client, name: str) -> None:
    try:
        with as_faults():
            client.files.delete(name=name)
    except (Fault, ValueError, RuntimeError):  # The last is a client closed by an interrupt.
        log.warning(f"The upload {name} could not be deleted. It expires in 48 hours.")

"""A stored run, opened."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from cinegauge.errors import InputError
from cinegauge.evaluation.record import FilmResult, Header
from cinegauge.store.run import STORE, FilmKey, RunStore, read_run_store


class Run(BaseModel):
    """The results of one `eval`."""

    folder: Path
    header: Header
    films: list[FilmResult]

    @property
    def failed(self) -> list[FilmResult]:
        return [film for film in self.films if film.error]

    @property
    def pending(self) -> list[FilmKey]:
        """The videos that a stopped run did not reach."""
        done = {film.key for film in self.films}
        return [key for key in self.header.planned if key not in done]


def stored_header(store: RunStore) -> Header | None:
    try:
        text = store.header()
        return None if text is None else Header.model_validate_json(text)
    except ValidationError as error:
        raise _damaged(store, error) from error


def stored_run(store: RunStore) -> Run:
    header = stored_header(store)
    if header is None:
        raise InputError(f"{store.folder} holds no results: its `eval` stopped before scoring.")
    try:
        films = {film.key: film for film in map(FilmResult.model_validate_json, store.films())}
    except ValidationError as error:
        raise _damaged(store, error) from error
    ordered = [films[key] for key in header.planned if key in films]
    return Run(folder=store.folder, header=header, films=ordered)


def read_run(folder: Path) -> Run:
    with read_run_store(folder) as store:
        return stored_run(store)


def _damaged(store: RunStore, error: ValidationError) -> InputError:
    return InputError(f"{store.folder / STORE} is damaged: {error.errors()[0]['msg']}")

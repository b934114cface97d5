"""What the owner of a study asks for, checked before any video is converted."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_args
from urllib.parse import urlsplit

from cinegauge.errors import InputError
from cinegauge.script.text import read_text
from cinegauge.study.design import PEOPLE_PER_PIECE, Design, Task
from cinegauge.study.records import new_secret
from cinegauge.version import __version__

_SIDES = range(16, 4097, 2)  # H.264 takes even sides, and hardware decoders stop at 4096.


@dataclass(frozen=True)
class Brief:
    task: Task = "ranking"
    title: str = ""
    dimensions: Path | None = None
    metrics: tuple[str, ...] = ()
    stories_per_rater: int | None = None
    size: tuple[int, int] | None = None
    mute: bool = False
    attention: int = 0
    consent: Path | None = None
    invitations: int = 0
    completion_url: str = ""

    def __post_init__(self) -> None:
        if self.task not in get_args(Task):
            raise InputError(f"--task is one of {', '.join(get_args(Task))}, not {self.task!r}.")
        counts = {"--attention": self.attention, "--invitations": self.invitations}
        for flag in (flag for flag, count in counts.items() if count < 0):
            raise InputError(f"{flag} must be 0 or more, not {counts[flag]}.")
        if self.stories_per_rater is not None and self.stories_per_rater < 1:
            raise InputError(
                f"--stories-per-rater must be 1 or more, not {self.stories_per_rater}."
            )
        if self.size and not all(side in _SIDES for side in self.size):
            raise InputError(
                f"--size takes even sides from {_SIDES[0]} to {_SIDES[-1]}, as in 1280x720, "
                f"not {self.size[0]}x{self.size[1]}."
            )
        require_link(self.completion_url, "--completion-url")
        of_models = {
            "--dimensions": self.dimensions,
            "--metrics": self.metrics,
            "--attention": self.attention,
        }
        for flag in (flag for flag, given in of_models.items() if given and self.annotates):
            raise InputError(f"{flag} is for comparing models, and --task {self.task} takes none.")

    @property
    def annotates(self) -> bool:
        return self.task in PEOPLE_PER_PIECE

    def new_design(self, **fields: object) -> Design:
        """With what the owner asked for, and the `fields` that the material decides."""
        asked = {
            "id": new_secret(),
            "package_version": __version__,
            "title": self.title,
            "task": self.task,
            "by_invitation": self.invitations > 0,
            "completion_url": self.completion_url,
        }
        return Design.model_validate(asked | fields)

    def consent_text(self) -> str:
        return read_text(self.consent, "save the file as UTF-8").strip() if self.consent else ""


def require_link(url: str, flag: str) -> None:
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and bool(parts.hostname)
    except ValueError:
        whole = False
    if url and not whole:
        raise InputError(f"{flag} is a whole address that begins with https://, not {url!r}.")

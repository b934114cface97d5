"""The trainers. Only `recipe` and `record` can be imported without the `train` extra."""

from importlib.util import find_spec

from cinegauge.errors import InputError
from cinegauge.extras import install_line


def require_extra(command: str) -> None:
    if not all(map(find_spec, ("accelerate", "diffusers", "ftfy", "peft"))):
        raise InputError(f"`{command}` needs the trainers: {install_line('train')}")

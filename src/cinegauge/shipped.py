"""The YAML files that come with the package: taxonomies, questions and wording."""

from pathlib import Path
from typing import Any

import yaml


def read_shipped(path: Path) -> Any:
    # The parser in C, since every command reads several of these as it starts.
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)

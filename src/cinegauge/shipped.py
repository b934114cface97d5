"""The YAML files that come with the package: taxonomies, questions and wording."""

from pathlib import Path
from typing import Any

import yaml

# The parser in C, which PyYAML's wheels have, since every command reads several files as it starts.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_shipped(path: Path) -> Any:
    return yaml.load(path.read_bytes(), LOADER)

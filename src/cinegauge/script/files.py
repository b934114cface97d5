"""The records that a suite's file holds, as plain values, each with the line it starts on."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from cinegauge.errors import InputError
from cinegauge.script.filmbench_csv import filmbench_records, is_header
from cinegauge.script.limits import NESTING
from cinegauge.script.nesting import LineError, require_bounded, require_shallow
from cinegauge.script.tables import MOST_TITLE_ROWS, WORKBOOKS
from cinegauge.script.text import read_text
from cinegauge.shipped import LOADER

Records = Iterator[tuple[int, object]]

TABLES = {".csv", ".tsv", *WORKBOOKS}
_PLAIN = (".txt", ".md", ".text")
_GAP = re.compile(r"\s*")


def read_records(path: Path) -> list[tuple[int, object]]:
    """The values of a JSON, JSON Lines or YAML file, the rows of a table, or one plain prompt."""
    suffix = path.suffix.lower()
    if suffix in TABLES:
        return filmbench_records(path)
    if suffix not in (*_READERS, *_PLAIN) and path.exists():
        raise InputError(
            f"{path}: unknown kind of suite {suffix!r}; name it .jsonl, .json, .yaml, .csv, "
            ".xlsx or .txt"
        )
    text = read_text(path, "save the file as UTF-8")
    if suffix in _PLAIN:
        if _is_table(text):  # Excel's "Unicode text" is a .txt.
            return filmbench_records(path)
        return [(1, {"id": path.stem, "prompt": text})]
    try:
        return list(_READERS[suffix](text))
    except LineError as error:
        raise InputError(f"{path}, line {error.line}: {error}") from None


def _is_table(text: str) -> bool:
    filled = filter(str.strip, text.replace('"', "").split("\n"))
    return any(is_header(re.split("[\t,;]", line)) for line in islice(filled, MOST_TITLE_ROWS))


def _json_records(text: str) -> Records:
    """JSON values one after another, which covers JSON Lines, one object, and one list."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    position, line, counted = _skip(text, 0), 1, 0
    while position < len(text):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, end = decoder.raw_decode(text, position)
            require_shallow(value)
        except json.JSONDecodeError as error:
            cut_short = "\n{" in text[position : error.pos + 1]
            raise LineError(
                line if cut_short else error.lineno, f"not valid JSON: {error.msg}"
            ) from None
        except RecursionError:
            raise LineError(line, NESTING.passed(NESTING.most + 1, "the value")) from None
        except (InputError, ValueError) as error:
            raise LineError(line, error) from None
        if isinstance(value, list):
            yield from zip(_item_lines(text, position, line, len(value)), value, strict=True)
        else:
            yield line, value
        position = _skip(text, end)


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _item_lines(text: str, position: int, line: int, count: int) -> Iterator[int]:
    """The line on which each item starts, in the list that opens at `position`."""
    counted = position
    for _ in range(count):
        start = _skip(text, position + 1)
        line, counted = line + text.count("\n", counted, start), start
        yield line
        position = _skip(text, json.JSONDecoder().raw_decode(text, start)[1])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"the key {twice!r} is given twice")
    return mapping


def _yaml_records(text: str) -> Records:
    import yaml

    def value_of(node: yaml.Node) -> Any:
        """Scalars stay text, so that the id `007` is not 7 and the name `No` is not False."""
        if isinstance(node, yaml.SequenceNode):
            return [value_of(item) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return None if node.tag.endswith(":null") else node.value
        pairs = [(str(key.value), value_of(value)) for key, value in node.value]
        try:
            own = _without_repeats(pairs)
        except InputError as error:
            raise LineError(node.start_mark.line + 1, error) from None
        merged = own.pop("<<") if isinstance(own.get("<<"), dict) else {}
        return merged | own

    try:
        require_bounded(yaml.parse(text, LOADER))
        for document in yaml.compose_all(text, LOADER):
            for node in document.value if isinstance(document, yaml.SequenceNode) else [document]:
                if (record := value_of(node)) is not None:
                    yield node.start_mark.line + 1, record
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or error
        hint = "; quote text that holds ': '" if "mapping values" in str(cause) else ""
        raise LineError(mark.line + 1 if mark else 1, f"not valid YAML: {cause}{hint}") from None


_READERS: dict[str, Callable[[str], Records]] = {
    ".jsonl": _json_records,
    ".ndjson": _json_records,
    ".json": _json_records,
    ".yaml": _yaml_records,
    ".yml": _yaml_records,
}

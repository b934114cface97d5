"""How deep JSON and YAML go, and how far YAML's aliases swell, told without recursion."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cinegauge.errors import InputError
from cinegauge.script.limits import ALIASED_VALUES, NESTING

if TYPE_CHECKING:
    import yaml


class LineError(InputError):
    def __init__(self, line: int, cause: object) -> None:
        super().__init__(str(cause))
        self.line = line


def require_shallow(value: object) -> None:
    level = [value]
    for depth in range(1, NESTING.most + 2):
        if not (holders := [each for each in level if isinstance(each, list | dict)]):
            return
        NESTING.check(depth, "the value")
        level = [x for each in holders for x in (each.values() if isinstance(each, dict) else each)]


def require_bounded(events: "Iterable[yaml.Event]") -> None:
    """By the parser's flat events, since composing them recurses in C, with no guard."""
    import yaml

    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    written = aliased = 0
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            aliased += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, written + aliased))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = written + aliased - before
        written += isinstance(event, yaml.NodeEvent)
        try:
            NESTING.check(len(opened), "the value")
            ALIASED_VALUES.check(aliased, "the file")
        except InputError as error:
            raise LineError(event.start_mark.line + 1 if event.start_mark else 1, error) from None

"""Typed rows at full precision, streamed to a Parquet file."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import Self

_TYPES = {str: "string", int: "int64", float: "float64", bool: "bool"}
_GROUP_ROWS = 65_536


class ParquetRows:
    """A context manager. A column is of `str`, `int`, `float` or `bool`, and may hold None."""

    def __init__(self, path: Path, columns: Mapping[str, type]) -> None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        self._path = path
        self._schema = pa.schema([(name, _TYPES[kind]) for name, kind in columns.items()])
        self._writer = pq.ParquetWriter(path, self._schema, compression="zstd")
        self._held: list[Sequence[object]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        whole = False
        try:
            if error is None:
                self._flush()
                whole = True
        finally:
            self._writer.close()
            if not whole:
                self._path.unlink(missing_ok=True)  # It would open as if it had every row.

    def add(self, rows: Iterable[Sequence[object]]) -> None:
        rest = iter(rows)
        while True:
            self._held.extend(islice(rest, _GROUP_ROWS - len(self._held)))
            if len(self._held) < _GROUP_ROWS:
                return
            self._flush()

    def _flush(self) -> None:
        import pyarrow as pa

        if self._held:
            columns = [list(map(itemgetter(i), self._held)) for i in range(len(self._schema))]
            self._writer.write_table(pa.table(columns, schema=self._schema))
            self._held.clear()

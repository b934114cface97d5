"""Typed rows at full precision, as Parquet. PyArrow is slow to import, so it comes late."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path
from typing import Any

from cinegauge.media.writing import in_one_piece

_TYPES = {str: "string", int: "int64", float: "float64", bool: "bool"}


def table_of(columns: Mapping[str, type], rows: Sequence[Sequence[object]]) -> Any:
    """A column is of `str`, `int`, `float` or `bool`, and may hold None."""
    import pyarrow as pa

    schema = pa.schema([(name, _TYPES[kind]) for name, kind in columns.items()])
    return pa.table([list(map(itemgetter(i), rows)) for i in range(len(schema))], schema=schema)


@contextmanager
def parquet_file(path: Path, columns: Mapping[str, type]) -> Iterator[Callable[[Any], None]]:
    """Gives a function that adds a table. Half a file would open as if it had every row."""
    import pyarrow.parquet as pq

    schema = table_of(columns, []).schema
    with in_one_piece(path) as part, pq.ParquetWriter(part, schema, compression="zstd") as writer:
        yield writer.write_table

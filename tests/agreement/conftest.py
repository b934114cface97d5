import csv

import pytest


@pytest.fixture
def table(tmp_path):
    def write(name, header, rows):
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header.split(","), *rows])
        return tmp_path / name

    return write

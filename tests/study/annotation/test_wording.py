"""The pages and results of annotation say the same things in both languages."""

import re
from pathlib import Path

import pytest

from cinegauge.curation.records import ATTRIBUTES, CAPTIONS, FLAGS
from cinegauge.report.study.wording import NAMES, read_wording
from cinegauge.script.film_terms import FIELDS
from cinegauge.study import web

PAGES = Path(web.__file__).with_name("annotating.yaml")
BLANK = re.compile(r"\{.*?\}|\[\w+\]")


@pytest.mark.parametrize("file", [PAGES, NAMES, NAMES.with_name("annotation.yaml")])
def test_each_phrase_is_in_both_languages_with_the_same_blanks(file):
    for name, text in read_wording(file).items():
        assert set(text) == {"en", "zh"}, name  # A bare comma would end the English early.
        assert sorted(BLANK.findall(text["en"])) == sorted(BLANK.findall(text["zh"])), name


def test_each_field_has_a_name_that_hides_no_other_phrase():
    files = (NAMES, PAGES, PAGES.with_name("wording.yaml"))
    names = [name for file in files for name in read_wording(file)]
    assert len(names) == len(set(names))
    assert {*ATTRIBUTES, *CAPTIONS, *FLAGS, *FIELDS} <= set(read_wording(NAMES))

"""The report's Chinese: a phrase for each one that the page asks for, and the terms of a run."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import pytest
import yaml
from jinja2 import Environment, nodes
from runs import TAXONOMY, by_script, stored

from cinegauge import report
from cinegauge.analysis.controls.catalogue import CONTROLS
from cinegauge.describe.genres import GENRES
from cinegauge.evaluation.programme import CARDS
from cinegauge.evaluation.vouching import shipped_trust
from cinegauge.operators.cuts import Slip
from cinegauge.protocols.editing import Edit, Placed
from cinegauge.protocols.filmbench.bands import CALIBRATION
from cinegauge.protocols.filmbench.grading import why_unmeasured
from cinegauge.report.words import ENGLISH, Words
from cinegauge.synthetic.demo import DEMO_PREFACE

FOLDER = Path(report.__file__).parent
CHINESE = Words("zh")
EVERY_CARD = (TAXONOMY.card, *CARDS)
HAN = re.compile("[\u4e00-\u9fff]")
JS_CALL = re.compile(r'(?<![\w.])t\(\s*("(?:[^"\\]|\\.)*")')


def in_python(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Name(id="t" | "self") | ast.Attribute(attr="t"),
                args=[ast.Constant(value=str(phrase)), *_],
            ):
                yield phrase


def in_template(source):
    for node in Environment().parse(source).find_all(nodes.Call):
        match node:
            case nodes.Call(
                node=nodes.Name(name="t") | nodes.Getattr(attr="t"),
                args=[nodes.Const(value=str(phrase)), *_],
            ):
                yield phrase


def in_js(source):
    return map(json.loads, JS_CALL.findall(source))


@pytest.fixture(scope="module")
def used():
    readers = {"*.py": in_python, "*.html": in_template, "*.js": in_js}
    return {
        phrase
        for pattern, read in readers.items()
        for path in FOLDER.rglob(pattern)
        for phrase in read(path.read_text("utf-8"))
    }


def listing(title, texts):
    """As lines to paste into the YAML."""
    return "\n".join([title, *(f"{json.dumps(t, ensure_ascii=False)}:" for t in sorted(texts))])


def placeholders(phrase):
    return {tuple(field) for _, *field in Formatter().parse(phrase) if field[0] is not None}


def test_every_phrase_has_chinese(used):
    missing = {phrase for phrase in used if not CHINESE.phrases.get(phrase)}
    assert not missing, listing("Add to chinese/phrases.yaml:", missing)


def test_every_entry_is_used(used):
    unused = set(CHINESE.phrases) - used
    assert not unused, listing("Remove from chinese/phrases.yaml:", unused)


def test_a_phrase_keeps_its_placeholders():
    wrong = [en for en, zh in CHINESE.phrases.items() if placeholders(en) != placeholders(zh)]
    assert not wrong, listing("The placeholders differ in:", wrong)


def test_a_term_keeps_its_numbers():
    wrong = [en for en, zh in CHINESE.terms.items() if en.count("#") != zh.count("#")]
    assert not wrong, listing("The count of # differs in:", wrong)


@pytest.mark.parametrize("name", ["phrases", "terms"])
def test_no_entry_is_given_twice(name):
    table = yaml.compose((FOLDER / "chinese" / f"{name}.yaml").read_text("utf-8"))
    keys = [key.value for key, _ in table.value]
    repeated = {key for key in keys if keys.count(key) > 1}
    assert not repeated, listing(f"Twice in chinese/{name}.yaml:", repeated)


def cutting_faults():
    kinds = ("jump-cut", "flash-frame", "direction-break")
    slips = [Slip(kind=kind, time_s=1.25, confidence=1, measured={}) for kind in kinds]
    shots = [Placed(status=each, found=[]) for each in ("missing", "merged", "moved", "split")]
    for count in (1, 2):
        cuts = {"cuts_asked": count, "cuts_missing": 1, "cuts_unasked": 1}
        yield from Edit(
            shots=shots, extra=[1] * count, slips=(slips * 3)[: 5 + count], **cuts
        ).faults


SHIPPED = {
    "names": [
        *(name for card in EVERY_CARD for name in card.names.values()),
        *(card.name for card in EVERY_CARD if card.name not in ("FilmBench", "MEV-Eval")),
        *(component.name for component in TAXONOMY.components.values()),
    ],
    "notices": [*(card.notice for card in EVERY_CARD), DEMO_PREFACE],
    "questions": [metric.question for metric in TAXONOMY.metrics],
    "anchors": [
        *(anchor for metric in TAXONOMY.metrics for anchor in metric.anchors),
        *(anchor for card in CARDS for metric in card.metrics for anchor in metric.anchors),
    ],
    "standings": [clause for row in shipped_trust() for clause in row.standing.split("; ")],
    "instruments": [row.measured_by for row in shipped_trust()],
    "readings": [bands.reads for bands in CALIBRATION.measures.values()],
    "reasons": [why_unmeasured(metric) for metric in TAXONOMY.metrics],
    "controls": [text for each in CONTROLS.values() for text in (each.change, each.applies)],
    "cutting": list(cutting_faults()),
    "genres": list(GENRES),
}


@pytest.mark.parametrize("kind", SHIPPED)
def test_what_ships_is_translated(kind):
    missing = {text for text in SHIPPED[kind] if not HAN.search(CHINESE.stored(text))}
    assert SHIPPED[kind]
    assert not missing, listing("Add to chinese/terms.yaml, with # for each number:", missing)


def test_numbers_keep_their_order_in_each_clause():
    standing = "weak: Spearman -0.24 with people; caught 5 of 6 faults; a clause of my own"
    told = "较弱：与人工评分的 Spearman 为 -0.24；植入缺陷检出率 5/6；a clause of my own"
    assert CHINESE.stored(standing) == told
    assert ENGLISH.stored(standing) == standing


@pytest.mark.parametrize(
    "text", ["", "My metric", "take 2; take 3", "{name} #1", "# more slip", "雨夜; 2.5"]
)
def test_a_users_own_text_passes_through(text):
    assert CHINESE.stored(text) == text


def test_the_command_writes_a_chinese_report(cli, tmp_path):
    stored(tmp_path, by_script(crisp=[100, 75, 100], soft=[25, 50, 25]))

    result = cli("report", tmp_path, "--lang", "zh", "--no-exports")

    assert result.exit_code == 0, result.output
    page = (tmp_path / "report.html").read_text("utf-8")
    overview = page[page.index("<main") : page.index("</main>")]
    assert '<html lang="zh-Hans">' in page
    assert all(text in overview for text in ("主要发现", "FilmBench · 排行榜", "清晰度", "crisp"))
    assert "Sharpness" not in overview
    assert "Sharpness" in (tmp_path / "report.en.html").read_text("utf-8")
    cli("report", tmp_path, "--no-exports")
    assert (tmp_path / "report.html").read_text("utf-8") == page

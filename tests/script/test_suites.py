import csv
import io
import json
import unicodedata

import pytest
import yaml
from workbooks import workbook

from cinegauge.errors import InputError
from cinegauge.script import Script, claims, read_suite

RECORDS = [
    {"id": "a", "prompt": "Shot 1: A baker opens her shop. Shot 2: She smiles. Close-up."},
    {
        "id": "b",
        "story": "In a lighthouse, a keeper in a blue coat works alone.",
        "genre": "Drama",
        "shots": [{"text": "The keeper climbs the stairs."}, {"text": 'He shouts, "Ahoy!"'}],
        "references": {"character1": "ref/b.png"},
    },
    {
        "id": "c",
        "events": [
            {"text": "一只狗跑进花园。", "start_s": 0, "end_s": 3.5},
            {"text": "它坐下。", "start_s": 3.5, "end_s": 9},
        ],
    },
]
JSON_LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
HEADER = "uid,task,movie_type,en_prompt,reference_url\n"
QUOTING = 'Shot 1: A pilot @character1 says, "Wait, please", then waves. Shot 2: She asks: "Why?"'
HALF_DOUBLED = QUOTING.replace('"', '""', 2)
URL = "https://example.invalid/%E8%A7%92%E8%89%B2.png?Expires=1"


@pytest.fixture
def read(tmp_path):
    def read(name, text):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_suite(tmp_path / name)

    return read


def one(read, **record):
    return read("one.json", json.dumps({"id": "x", **record}))[0]


def test_the_three_bodies(read, tmp_path):
    prompt, shots, events = read("suite.jsonl", JSON_LINES)
    assert [shot.text for shot in prompt.shots] == [
        "A baker opens her shop.",
        "She smiles. Close-up.",
    ]
    assert prompt.shots[1].scale == ["close-up"]
    assert shots.genre == "Drama"
    assert shots.shots[1].dialogue == ["Ahoy!"]
    assert shots.references == {"character1": str(tmp_path.resolve() / "ref/b.png")}
    assert [(event.start_s, event.end_s) for event in events.events] == [(0, 3.5), (3.5, 9)]
    assert events.shots == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.json", json.dumps(RECORDS, indent=2)),
        ("list.yaml", yaml.safe_dump(RECORDS, allow_unicode=True)),
        ("documents.yml", yaml.safe_dump_all(RECORDS)),
        ("powershell.jsonl", JSON_LINES.replace("\n", "\r\n").encode("utf-16")),
        ("WINDOWS.JSONL", "\ufeff" + JSON_LINES.replace("\n", "\r\n\r\n")),
    ],
    ids=lambda value: ascii(value)[:16],
)
def test_native_formats_agree(read, name, text):
    assert read(name, text) == read("suite.jsonl", JSON_LINES)


def test_yaml_scalars_stay_text(read):
    (script,) = read("suite.yaml", "id: 007\ntags: [no]\nshots:\n- A cat sleeps.\n")
    assert (script.id, script.tags) == ("007", ["no"])


def test_plain_text_is_named_for_its_file(read):
    (script,) = read(
        "heron.zh.txt", "安静的水彩风格。\n\n第 1 幕：湖边起雾。\n第 2 幕：小鸟飞过。\n"
    )
    assert (script.id, script.story) == ("heron.zh", "安静的水彩风格。")
    assert [shot.text for shot in script.shots] == ["湖边起雾。", "小鸟飞过。"]


def test_a_decomposed_accent_is_the_same_word(read):
    prompt = "Shot 1: Zoë sits in a café. Shot 2: " + unicodedata.normalize("NFD", "Zoë nods.")
    first, second = one(read, prompt=prompt).shots
    assert first.characters == second.characters == ["Zoë"]


def test_a_parsed_script_reads_back_unchanged(read):
    scripts = read("suite.jsonl", JSON_LINES)
    dumped = [script.model_dump(mode="json") for script in scripts]
    assert [Script.model_validate(record) for record in dumped] == scripts
    again = read("again.jsonl", "\n".join(map(json.dumps, dumped)))
    assert again == scripts
    assert [claims(script, 1) for script in again] == [claims(script, 1) for script in scripts]


def test_stated_fields_win_over_the_text(read):
    text = "A woman runs in a park. Close-up, the camera pans left."
    stated = {"characters": ["@role2"], "scene": "home", "scale": "long", "camera": []}
    inferred, told = one(read, shots=[text, {"text": text, **stated}]).shots
    assert (inferred.characters, inferred.scene) == (["woman"], "park")
    assert (inferred.scale, inferred.camera) == (["close-up"], ["pan-left"])
    assert (told.characters, told.scene, told.scale, told.camera) == (
        ["role2"],
        "home",
        ["long"],
        [],
    )


def test_a_null_scene_is_shared_with_nothing(read):
    assert one(read, shots=[{"text": "A park.", "scene": None}]).shots[0].scene is None


def test_a_stated_cast_names_the_characters(read):
    cast = {"Ines": "a tall pilot in a red jacket"}
    script = one(read, cast=cast, shots=["The pilot waves.", "Ines sits down."])
    assert script.cast == cast
    assert [shot.characters for shot in script.shots] == [["Ines"], ["Ines"]]


def spreadsheet(delimiter):
    out = io.StringIO()
    rows = [HEADER.strip().split(","), ["r2v-1", "r2v", "Chinese Science Fiction", QUOTING, URL]]
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


def test_filmbench_row(read):
    (script,) = read("prompts.csv", spreadsheet(","))
    assert (script.id, script.genre) == ("r2v-1", "Science Fiction")
    assert script.tags == ["r2v", "Chinese"]
    assert script.references == {"character1": URL}
    assert [shot.dialogue for shot in script.shots] == [["Wait, please"], ["Why?"]]


@pytest.mark.parametrize(
    "text",
    [
        f'{HEADER}r2v-1,r2v,Chinese Science Fiction,"{QUOTING}",{URL}\n',
        f'{HEADER}r2v-1,r2v,Chinese Science Fiction,"{HALF_DOUBLED}",{URL}',
        spreadsheet(";"),
        "My prompts\n\n" + spreadsheet("\t") + "\t\t\t\t\n",
    ],
    ids=["undoubled", "half doubled", "semicolons", "title and tabs"],
)
def test_filmbench_spellings_agree(read, text):
    assert read("other.csv", text) == read("prompts.csv", spreadsheet(","))


def test_filmbench_prompt_may_span_lines(read):
    rows = 't2v-1,t2v,Comedy,"Shot 1: A dog runs.\nShot 2: It sits.",\nt2v-2,t2v,Comedy,Rain.,\n'
    first, second = read("prompts.csv", HEADER + rows)
    assert (len(first.shots), second.id, second.references) == (2, "t2v-2", {})


PROMPTS = [
    [7, "镜头一：小猫睡觉。\n镜头２：它醒了。"],
    [10, 'Shot #1 - Zoë says, "Hi". Shot #2 - Rain.'],
]


def table(rows, delimiter=","):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return out.getvalue()


TABLES = {
    "excel.csv": table([["id", "prompt"], *PROMPTS]).encode("utf-8-sig"),
    "unicode.tsv": table([["id", "prompt"], *PROMPTS], "\t").encode("utf-16"),
    "unicode.txt": table([["id", "prompt"], *PROMPTS], "\t").encode("utf-16"),
    "quoted.txt": table([["id", "prompt"], *PROMPTS], ";").replace("id;", '"id";', 1).encode(),
    "titled.txt": table([["Round 2", ""], [], ["id", "prompt"], *PROMPTS], "\t").encode("utf-16"),
    "typed.csv": table(
        [["Round 2"], [], [" ＩＤ ", "EN Prompt"], PROMPTS[0], ["", ""], PROMPTS[1]]
    ),
    "floats.csv": table([["id", "prompt"], *([float(id), text] for id, text in PROMPTS)], ";"),
    "short.csv": table([["id", "prompt", "notes"], [*PROMPTS[0], ""], PROMPTS[1]]),
    "titled.xlsx": workbook(
        notes=[["Read me"]], prompts=[["Round 2"], [], ["ID", "Prompt"], *PROMPTS]
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_of_prompts_reads_the_same_however_it_was_saved(read, name):
    scripts = read(name, TABLES[name])
    assert [(script.id, [shot.text for shot in script.shots]) for script in scripts] == [
        ("7", ["小猫睡觉。", "它醒了。"]),
        ("10", ['Zoë says, "Hi".', "Rain."]),
    ]


@pytest.mark.parametrize(
    ("name", "text", "ids"),
    [
        ("a.jsonl", '{"id": 7, "prompt": "A"}\n{"id": 8.0, "prompt": "A"}', ["7", "8"]),
        ("a.yaml", "- {id: 010, prompt: A}\n- {id: 1.10, prompt: A}", ["010", "1.10"]),
        ("a.csv", "id,prompt\n007,A\n1.0,A\n1.1,A\n", ["007", "1.0", "1.1"]),
    ],
)
def test_numeric_ids(read, name, text, ids):
    assert [script.id for script in read(name, text)] == ids


@pytest.mark.parametrize(
    "twin", ["cafe\u0301 7", " café  7 ", "café\xa07", "café ７", "café 7\u200b"]
)
def test_ids_that_look_alike_are_duplicates(read, twin):
    with pytest.raises(InputError, match=r"line 2: the id .* is already used on line 1"):
        read("a.jsonl", "\n".join(json.dumps({"id": id, "prompt": "A"}) for id in ("café 7", twin)))


def test_a_workbook_names_its_row_and_its_sheets(read):
    rows = [["id", "prompt"], [7, "Rain."], [], ["7", "Snow."]]
    with pytest.raises(InputError, match=r"a\.xlsx, row 4: the id '7' is already used on row 2"):
        read("a.xlsx", workbook(only=rows))
    with pytest.raises(InputError, match="on the sheets 'old' and 'new'"):
        read("a.xlsx", workbook(old=rows[:2], new=rows[:2]))


GOOD = '{"id": "ok", "prompt": "A cat sleeps."}\n'


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (GOOD, "the id 'ok' is already used on line 1"),
        ('{"id": "x", "prompt": "A', "not valid JSON"),
        ('{"id": "x", "id": "y", "prompt": "A"}', "'id' is given twice"),
        ('{"prompt": "A dog."}', "no id"),
        ('{"id": "../x", "prompt": "A dog."}', "is a path"),
        ('{"id": "x\\ty", "prompt": "A dog."}', "no control characters"),
        ('{"id": "x"}', "'x' is empty"),
        ('{"id": "x", "promt": "A dog."}', "did you mean 'prompt'"),
        ('{"id": "x", "prompt": "A dog.", "shots": ["A"]}', "both 'prompt' and 'shots'"),
        ('{"id": "x", "prompt": ["A dog."]}', "for a list, use 'shots'"),
        ('{"id": "x", "prompt": "Shot 1: Shot 2: A dog."}', "shot 1 of 'x' has no text"),
        ('{"id": "x", "shots": [{"text": "A", "scale": ["closeup"]}]}', "did you mean 'close-up'"),
        ('{"id": "x", "events": [{"text": "A", "start_s": 2, "end_s": 1}]}', "from 2 s to 1 s"),
        ('{"id": "x", "events": [{"text": "A", "start_s": 2}]}', "every event, or for none"),
        ('{"id": "x", "prompt": "A", "references": {"role1": "ftp://x/a"}}', "file or an http"),
        ('"A dog."', "must be a mapping"),
    ],
)
def test_errors_name_file_line_and_cause(read, record, cause):
    with pytest.raises(InputError, match=rf"bad\.jsonl, line 3: .*{cause}"):
        read("bad.jsonl", GOOD + "\n" + record)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", f'[\n{GOOD},\n{{"id": "x"}}]', "line 4: 'x' is empty"),
        ("a.yaml", "- id: a\n  prompt: A cat.\n- id: b\n", "line 3: 'b' is empty"),
        ("a.yaml", "id: a\nprompt: Shot 1: A cat.\n", "line 2: not valid YAML.*quote text"),
        ("a.csv", "name,text\na,b\n", "row 1: the header has no id and no prompt, but name"),
        ("a.csv", HEADER + "t2v-1,t2v,Drama,A cat, a dog, a hen,\n", "row 2: .*double quotes"),
        ("a.csv", "id,prompt\na,A cat, a dog\n", "row 2: more cells than the header's 2"),
        ("a.csv", 'id,prompt\na,"A cat\nb,A dog\n', "row 2: .*quotation marks"),
        ("a.csv", "id,prompt\na,A cat\n\n,A dog\n", "row 4: the script has no id"),
        ("a.csv", "id,prompt,Prompt\na,A cat,A dog\n", "two columns named 'prompt'"),
        (
            "a.csv",
            "id,prompt\ra,A cat\rb,小猫。".encode("gbk"),
            "line 3: .*GBK.*XLSX or as CSV UTF-8",
        ),
        ("a.csv", "id,prompt\n1.23457E+11,A cat\n", "row 2: id is .*a spreadsheet made of it"),
        ("a.csv", "id,prompt\na,#NAME?\n", "row 2: prompt is .*a spreadsheet made of it"),
        ("a.xlsx", "id,prompt\na,A cat\n", "cannot be read as a workbook"),
        ("a.json", '{"id": "a", "prompt": "A cat \\ud83d"}', "line 1: .* half of a character"),
        ("a.json", '{"id": %s}' % ("1" * 5000), "line 1: .*5000 digits"),
        ("a.txt", "Rain.\n小猫。".encode("gbk"), "line 2: not UTF-8"),
        ("a.txt", "Rain.".encode("utf-16-le"), "line 1: .*save the file as UTF-8"),
        ("a.txt", " \n", "is empty"),
        ("a.jsonl", "\n", "holds no scripts"),
        ("a.docx", "Rain.", "unknown kind of suite '.docx'"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_unusable_files(read, name, text, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read(name, text)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*gone\.jsonl"):
        read_suite(tmp_path / "gone.jsonl")

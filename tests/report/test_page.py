"""The report as a reader meets it: in Chromium, from a folder that was zipped and sent."""

import re
import shutil

import pytest
from films import LAWN, PAD, film
from PIL import Image
from playwright.sync_api import expect
from runs import TAXONOMY, by_script, stored

from cinegauge import write_report
from cinegauge.evaluation.record import CitedFrame, VideoFile
from cinegauge.operators.breakdown import Breakdown, FoundShot
from cinegauge.protocols.editing import Edit, Placed
from cinegauge.protocols.filmbench.aggregation import aggregate
from cinegauge.protocols.verdict import Evidence, Exchange, Verdict
from cinegauge.script import Script, Shot
from cinegauge.store.memo import file_digest
from cinegauge.store.run import frame_path, write_run_store

NASTY = '</script><img src=x onerror="alert(1)"> {name} #/%20 雨 __proto__'
SCRIPTS = [
    Script(id=f"s{n:02}", shots=[Shot(text=f"Beat {n}. {NASTY}")] * (1 if n < 10 else 3))
    for n in range(24)
]
# The soft model's worst video is s17, and its second shot is the cause.
SOFT = {"s17": (50, 0)}


def verdict(metric, part, value):
    evidence = Evidence(
        seen=f"a reading of {value}",
        start_s=part - 1,
        end_s=part,
        frames_s=[part - 0.5],
        exchanges=[Exchange(question="Is it sharp?", reply=NASTY)],
    )
    return Verdict.scored("filmbench", metric, value, value / 100, "a test", evidence, part)


def screened(result, video):
    """Two shots are found, so the third of a longer script is missing."""
    sharpness = SOFT.get(result.script, (50, 50)) if result.model == "soft" else (100, 100)
    asked = len(SCRIPTS[int(result.script[1:])].shots)
    verdicts = [verdict("sharpness", n, value) for n, value in enumerate(sharpness[:asked], 1)]
    verdicts.append(verdict("action", 1, 75 if asked > 1 else 100))
    spans = [{"start_s": 0, "end_s": 1}, {"start_s": 1, "end_s": 2}]
    placed = [Placed(status="found", found=[n], **span) for n, span in enumerate(spans, 1)]
    info = {"width": 384, "height": 216, "duration_s": 2, "frame_rate": 12}
    update = {
        "files": [VideoFile(path=str(video), sha256=file_digest(video))],
        "verdicts": aggregate(verdicts, TAXONOMY),
        "frames": [CitedFrame(time_s=time_s, name="still") for time_s in (0.5, 1.5)],
        "breakdown": Breakdown(
            **info,
            has_sound=False,
            is_still=False,
            shots=[FoundShot(**span, transition=None) for span in spans],
        ),
        "edit": Edit(
            shots=[*placed, Placed(status="missing", found=[])][:asked],
            extra=[2] * (asked == 1),
            **{"cuts_asked": asked - 1, "cuts_missing": asked // 3, "cuts_unasked": asked == 1},
        ),
    }
    return result.model_copy(update=update)


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    home, away = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("away")
    kinds = {"sharp": ".mp4", NASTY: ".mkv", "soft": ".gif"}
    videos = {model: film(home / f"film{kind}", PAD, LAWN) for model, kind in kinds.items()}
    blank = [{"sharpness": 0, "action": 0}] * len(SCRIPTS)
    run = stored(home / "run", by_script(**dict.fromkeys(kinds, blank)), scripts=SCRIPTS)
    with write_run_store(run.folder) as store:
        for result in run.films:
            store.keep_film(result.key, screened(result, videos[result.model]).model_dump_json())
    frame_path(run.folder, "still").parent.mkdir()
    Image.new("RGB", (32, 18)).save(frame_path(run.folder, "still"))
    write_report(run.folder, home / "shown", exports=False)
    shutil.unpack_archive(
        shutil.make_archive(away / "sent", "zip", home / "shown"), away / "报告 #1"
    )
    shutil.rmtree(home)
    return away / "报告 #1"


@pytest.fixture
def report(page, sent):
    page.goto((sent / "report.html").as_uri())
    return page


def models(page):
    return page.locator(".leaderboard tbody th")


def test_it_opens_with_findings_and_a_table_that_admits_ties(report):
    findings = report.locator(".findings").inner_text()
    assert "level at the top" in findings
    assert "differ most on sharpness (24 scripts): from 49.0 for soft to 100.0" in findings
    assert re.search(r"single- to multi-shot .* from 91\.7 to 78\.9: a clear change", findings)
    assert "No judge was used" in report.locator(".credentials").inner_text()
    expect(report.locator(".leaderboard .rank")).to_have_text(["1–2", "1–2", "3"])


def test_three_clicks_lead_to_the_video_playing_from_the_moment_of_its_fault(report):
    report.get_by_role("link", name="soft", exact=True).first.click()
    report.locator(".metric-list a").first.click()
    expect(report.locator(".worst h2")).to_contain_text("Sharpness")
    report.locator("#view .card").first.click()
    expect(report.locator("#view h1")).to_have_text("soft · s17")
    report.wait_for_function("document.querySelector('video').played.length > 0")
    played = report.evaluate("document.querySelector('video').played.start(0)")
    assert played == pytest.approx(1, abs=0.05)
    expect(report.locator(".evidence")).to_contain_text("a reading of 0")
    expect(report.locator(".exchanges b")).to_have_text(NASTY)
    expect(report.locator(".evidence img")).to_have_js_property("naturalWidth", 32)
    expect(report.locator(".lane.asked button")).to_have_text(
        ["Shot 1", "Shot 2", "Shot 3 · missing"]
    )
    asked, found = (report.locator(f".lane.{name}").bounding_box() for name in ("asked", "found"))
    assert asked["y"] < found["y"]
    report.locator(".picker .tabs button").first.click()
    expect(report.locator(".evidence")).to_contain_text("a reading of 50")
    report.go_back()
    expect(report.locator(".worst")).to_be_visible()


def test_the_leaderboard_sorts_both_ways(report):
    heading = report.locator(".leaderboard thead th", has_text="Aesthetic quality")
    heading.click()
    expect(models(report).last).to_have_text("soft")
    heading.click()
    expect(models(report).first).to_have_text("soft")
    expect(heading).to_have_attribute("aria-sort", "ascending")


def test_a_tile_of_the_heat_map_and_a_groups_score_open_just_their_videos(report):
    report.locator("[data-name=heat-map] tr", has_text="Action").locator("td a").last.click()
    expect(report.locator(".worst h2")).to_contain_text("Action")
    expect(report.locator("#view .more")).to_contain_text("12 left")
    report.go_back()
    report.locator("[data-name=filmbench-by-shots-overall] td a").first.click()
    expect(report.locator("#view .card")).to_have_count(10)


def test_one_scripts_videos_play_and_seek_in_step(report):
    report.get_by_role("searchbox").fill("beat 17")
    report.locator("#script-list .card").click()
    expect(report.locator("video")).to_have_count(3)
    every = "[...document.querySelectorAll('video')]"
    report.wait_for_function(f"{every}.every(video => video.readyState > 1)")
    report.get_by_role("slider").fill("1.5")
    assert report.evaluate(f"{every}.map(v => v.currentTime)") == pytest.approx([1.5] * 3, abs=0.01)
    report.get_by_role("button", name="Play all").click()
    report.wait_for_function(f"{every}.every(video => video.ended)")
    expect(report.get_by_role("button", name="Play all")).to_be_visible()
    sharpness = report.locator("#view tr", has_text="Sharpness").locator("td")
    expect(sharpness).to_have_text(["100.0", "100.0", "25.0"])


def test_names_and_prompts_stay_text_in_every_view(report):
    models(report).filter(has_text="雨").locator("a").click()
    expect(report.locator("#view h1")).to_have_text(NASTY)
    report.locator("#view .card").first.click()
    expect(report.locator(".beat .prompt").first).to_contain_text(NASTY)
    report.get_by_role("link", name="Side by side").last.click()
    expect(report.locator("figcaption a", has_text=NASTY)).to_be_visible()
    assert report.locator("img[src=x]").count() == 0


def test_the_chinese_page_is_a_click_away_and_keeps_the_view(report):
    report.locator(".weakest a").last.click()
    expect(report.locator(".worst h2")).to_contain_text("Sharpness")
    report.get_by_role("link", name="中文").click()
    expect(report.locator(".worst h2")).to_contain_text("清晰度")
    report.locator(".brand").click()
    assert not re.search("[A-Za-z]{4}", report.locator(".leaderboard thead").inner_text())


@pytest.mark.parametrize("view", ["", "model/soft/filmbench", "film/soft/s17/0", "script/s17"])
def test_nothing_overflows_a_phone(page, sent, view):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((sent / "report.html").as_uri() + (view and f"#/{view}"))
    expect(page.locator("#view h1" if view else "#script-list .card").first).to_be_visible()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_page_sent_without_its_folder_says_what_it_lacks(page, sent, tmp_path):
    page.goto(shutil.copy(sent / "report.html", tmp_path / "alone.html").as_uri())
    expect(models(page)).to_have_count(3)
    page.locator(".weakest a").first.click()
    expect(page.locator("#view")).to_contain_text("Unzip the whole folder")


def test_a_failed_video_and_a_wrong_address_are_explained(page, tmp_path):
    write_report(stored(tmp_path, by_script(m=[75, None])).folder, exports=False)
    page.goto((tmp_path / "report.html").as_uri() + "#/model/m/filmbench")
    page.get_by_role("link", name="s01").click()
    expect(page.locator("#view p.fault")).to_have_text("empty")
    page.goto(page.url.replace("s01", "s99"))
    expect(page.locator("#view")).to_contain_text("no such page")

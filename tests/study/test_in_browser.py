"""A study as a rater meets it, in Chromium, on a server of its own on loopback."""

import io
import json
import random

import pytest
from hall import PHONE, Hall, served, shoot
from PIL import Image, ImageStat
from playwright.sync_api import expect
from studies import MODELS

import cinegauge
from cinegauge.study.returns import returns_of

BRIGHTNESS = """videos => videos.map(video => {
  const pen = new OffscreenCanvas(96, 54).getContext("2d");
  pen.drawImage(video, 0, 0, 96, 54);
  return [pen.getImageData(0, 0, 96, 54).data.reduce((a, b) => a + b), video.dataset.letter];
})"""


def watch(page, letters=None):
    expect(page.get_by_role("status")).to_contain_text("play through")
    if page.locator("video").count() == 1:
        page.locator("video").press("Space")
    for letter, thumb in zip("ABCDEF", page.locator(".strip button").all(), strict=False):
        if thumb.is_visible() and letter in (letters or "ABCDEF"):
            thumb.click()
            expect(thumb).to_contain_class("watched")
    if letters is None:
        expect(page.get_by_role("status")).to_have_text("The questions are open.")


def brightest_first(page):
    seen = page.locator("video").evaluate_all(BRIGHTNESS)
    return "".join(letter for _, letter in sorted(seen, reverse=True))


def card(board, letter):
    return board.locator(f".card[data-letter={letter}]")


def placed(board):
    letters = "slots => slots.map(s => s.querySelector('.card')?.dataset.letter ?? '-').join('')"
    return board.locator(".places li").evaluate_all(letters)


def by_clicks(board, letters):
    for letter in letters:
        card(board, letter).click()


def by_dragging(board, letters):
    board.scroll_into_view_if_needed()
    for place, letter in reversed(list(enumerate(letters))):
        card(board, letter).drag_to(board.locator(".places li").nth(place))


def by_typing(board, letters):
    card(board, "A").focus()
    board.page.keyboard.type(letters.lower())


def send(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Send and go on").click()


def small_study(folder, scripts=None, frames=4, **settings):
    scripts = scripts or [{"id": "a", "prompt": "A baker opens her shop."}]
    shot = shoot(folder, scripts, MODELS[:3], frames=frames)
    return cinegauge.create_study(*shot, out=folder / "study", **settings)


def test_a_rater_completes_a_study_and_the_planted_order_is_recovered(visit, cli, tmp_path):
    assert cli("study", "create", *shoot(tmp_path), "--out", tmp_path / "study").exit_code == 0
    study = cinegauge.open_study(tmp_path / "study")
    page = visit(study)

    for number, rank in enumerate((by_clicks, by_dragging, by_typing), start=1):
        expect(page.locator("header")).to_contain_text(f"Story {number} of 3")
        expect(page.get_by_role("button", name="Send and go on")).to_be_disabled()
        watch(page)
        for board in page.locator(".question").all():
            assert placed(board) == "------"
            rank(board, brightest_first(page))
        assert not any(model in page.content() for model in MODELS)
        send(page)

    expect(page.locator("main")).to_contain_text("All your answers are saved.")
    own = returns_of(study).ratings
    assert len(own) == 3 * 5 * 6
    assert all(rating.value == MODELS.index(rating.item.model) + 1 for rating in own)

    hall, luck = Hall(study), random.Random(0)
    for rater in (hall.rater() for _ in range(17)):
        while rater.look():
            rater.watch()
            posters = (rater.get(f"{rater.sheet}/posters/{place}").content for place in range(6))
            levels = [ImageStat.Stat(Image.open(io.BytesIO(each))).mean[0] for each in posters]
            felt = {key: [luck.gauss(level, 35) for level in levels] for key in rater.keys}
            orders = {k: sorted(range(6), key=felt[k].__getitem__, reverse=True) for k in felt}
            rater.send_answers(orders).raise_for_status()
    lines = list(
        map(json.loads, cli("study", "analyze", study.folder, "--json").stdout.splitlines())
    )

    assert len(lines) == 5 * 6
    for metric in {line["metric"] for line in lines}:
        rows = [line for line in lines if line["metric"] == metric]
        assert [row["model"] for row in sorted(rows, key=lambda row: -row["log_worth"])] == MODELS
        assert [row["model"] for row in sorted(rows, key=lambda row: row["mean_rank"])] == MODELS


def test_a_place_never_holds_two_videos(visit, tmp_path):
    page = visit(small_study(tmp_path))
    watch(page)
    board = page.locator(".question").first

    for letter, key, expected in [
        ("A", "2", "-A-"),
        ("B", "2", "-B-"),
        ("C", "Enter", "CB-"),
        ("C", "ArrowRight", "BC-"),
        ("B", "ArrowLeft", "BC-"),
        ("A", "7", "BC-"),
        ("B", "Backspace", "-C-"),
        ("A", "Space", "AC-"),
    ]:
        card(board, letter).press(key)
        assert placed(board) == expected
    card(board, "A").drag_to(card(board, "C"))
    assert placed(board) == "CA-"

    page.get_by_role("button", name="Send and go on").click()
    expect(page.get_by_role("alert")).to_have_text("Questions left: 5")
    board.get_by_role("button", name="Clear").click()
    assert placed(board) == "---"


def test_skipping_to_the_end_is_not_watching(visit, tmp_path):
    page = visit(small_study(tmp_path, frames=30))

    page.locator("video").first.evaluate("video => { video.currentTime = 2.7; video.play(); }")

    expect(page.get_by_role("status")).to_contain_text("Part of video A was skipped")
    expect(page.locator(".card").first).to_be_disabled()


def test_a_closed_tab_loses_neither_the_watching_nor_the_draft(visit, tmp_path):
    page = visit(small_study(tmp_path))

    def reopened(page):
        address, again = page.url, page.context.new_page()
        page.close()
        again.goto(address)
        return again

    watch(page, "AB")
    page = reopened(page)
    expect(page.get_by_role("status")).to_have_text("To open the questions, play through: C")
    watch(page, "C")
    by_clicks(page.locator(".question").nth(1), "CA")
    page = reopened(page)

    assert [placed(board) for board in page.locator(".question").all()[:2]] == ["---", "CA-"]


def test_answers_sent_while_the_server_is_down_arrive_when_it_is_back(visit, tmp_path):
    study = small_study(tmp_path, metrics="narrative")
    with served(study) as address:
        page = visit(study, address)
        watch(page)
    by_clicks(page.locator(".question"), "BCA")
    page.get_by_role("button", name="Send and go on").click()
    expect(page.get_by_role("alert")).to_contain_text("will keep trying")

    with served(study, int(address.strip("/").rpartition(":")[2])):
        expect(page.locator("main")).to_contain_text("All your answers are saved.")

    assert len(returns_of(study).ratings) == 3


def test_on_a_phone_the_videos_stay_in_view_and_a_finger_can_drag(visit, tmp_path):
    story = "<script>alert(1)</script> A baker opens her shop. " * 20
    page = visit(small_study(tmp_path, [{"id": "a", "prompt": story}]), **PHONE)
    watch(page)
    board = page.locator(".question").last
    card(board, "C").tap()
    boxes = card(board, "A").bounding_box(), board.locator("li").nth(2).bounding_box()
    start, end = ({"x": box["x"] + 20, "y": box["y"] + 20} for box in boxes)
    touch = page.context.new_cdp_session(page)

    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    expect(board.locator("li").nth(2)).to_contain_text("A")
    assert placed(board) == "C-A"
    expect(page.locator("video:visible")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator(".script")).to_contain_text("<script>alert(1)</script>")


def test_a_video_is_graded_on_its_own_with_na(visit, tmp_path):
    study = small_study(tmp_path, task="rating", metrics="sharpness,lighting")
    page = visit(study)
    expect(page.locator("header")).to_contain_text("video 1 of 3")
    watch(page)

    page.get_by_role("group", name="Sharpness").get_by_role("radio").nth(3).check()
    page.get_by_role("group", name="Lighting").get_by_label("N/A").check()
    send(page)

    expect(page.locator("header")).to_contain_text("video 2 of 3")
    assert [(r.item.metric, r.value) for r in returns_of(study).ratings] == [("sharpness", 4)]


def test_the_checklist_asks_order_and_timing_only_of_what_happened(visit, tmp_path):
    texts = ["A man sits.", "He reads.", "He leaves."]
    events = [{"text": text, "start_s": n, "end_s": n + 1} for n, text in enumerate(texts)]
    study = small_study(tmp_path, [{"id": "a", "events": events}], task="checklist")
    page = visit(study)
    watch(page)

    def choose(key, index):
        page.locator(f'[data-key="{key}"] input').nth(index).check()

    expect(page.get_by_role("heading", name="Order")).to_be_hidden()
    for part in (1, 2, 3):
        choose(f"eea/{part}", 0)
    for number in (1, 2, 3):
        page.get_by_role("button", name=f"Event {number}, not placed").click()
    choose("eea/2", 1)
    expect(page.locator('[data-key="tga/2"]')).to_be_hidden()
    for key, index in (("tga/1", 0), ("tga/3", 1), ("btc/1", 1), ("btc/2", 4)):
        choose(key, index)
    send(page)

    rated = {(r.item.metric, r.item.part): r.value for r in returns_of(study).ratings}
    assert [rated["eea", part] for part in (1, 2, 3)] == [1, 0, 1]
    assert [rated["tga", part] for part in (1, 2, 3)] == [1, 0, 0]
    assert (rated["eoa", None], rated["btc", 1], rated["btc", 2]) == (pytest.approx(1 / 3), 2, 5)

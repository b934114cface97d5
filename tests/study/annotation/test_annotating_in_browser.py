"""Marking, settling and correcting in Chromium, by scripted raters, on loopback."""

import shutil
from fractions import Fraction

import av
import numpy as np
import pytest
from hall import PHONE, served
from playwright.sync_api import expect
from studies import annotations_in, curated, take

import cinegauge
from cinegauge.study.annotation.returns import annotation_results

# The take is the frames from the third on, of a file whose rate keeps changing.
STAMPS_MS = [0, 100, 200, 217, 233, 250, 600, 633, 1000, 1017, 1400, 1700, 1733, 2000, 2100]
TIMES_S = [(ms - 200) / 1000 for ms in STAMPS_MS[2:]]
STEP = 16
# To be waited for: on a busy machine the picture can lag the end of a seek.
ON_SCREEN = f"""() => {{
  const video = document.querySelector("video");
  if (video.seeking || video.readyState < 2 || !video.paused) return null;
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(video, 0, 0, 1, 1);
  return Math.round(pen.getImageData(0, 0, 1, 1).data[1] / {STEP}) - 2;
}}"""
MARKUP = "</textarea><img src=x onerror=alert(1)> 'a' \"baker\""


def counting_film(path):
    """Each frame's brightness is its number."""
    path.parent.mkdir()
    with av.open(str(path), "w") as film:
        stream = film.add_stream("libx264", 10, {"bf": "0", "crf": "10"})
        stream.width, stream.height, stream.pix_fmt = 96, 54, "yuv420p"
        stream.codec_context.time_base = stream.time_base = Fraction(1, 1000)
        for number, ms in enumerate(STAMPS_MS):
            frame = av.VideoFrame.from_ndarray(np.full((54, 96, 3), STEP * number, np.uint8))
            frame.pts, frame.time_base = ms, stream.time_base
            film.mux(stream.encode(frame))
        film.mux(stream.encode(None))


@pytest.fixture(scope="module")
def _made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    counting_film(folder / "videos" / "<b>.mp4")
    curated(folder / "dataset", {"<b>.mp4": [take("a", [0.8], 0.2, 2.2, caption=MARKUP)]})
    for task in ("boundaries", "corrections"):
        cinegauge.create_study(folder / "dataset", out=folder / task, task=task)
    return folder


@pytest.fixture
def made(_made, tmp_path):
    return shutil.copytree(_made, tmp_path / "made")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def frame_shown(page):
    """By the picture, which must be the frame that the page names."""
    named = 'document.querySelector(".position").textContent.split(" ").pop()'
    page.wait_for_function(f"() => String(({ON_SCREEN})()) === {named}")
    seen = page.evaluate(ON_SCREEN)
    expect(page.locator(".position")).to_have_text(f"{TIMES_S[seen]:.2f} s · frame {seen}")
    return seen


def marks(page):
    return [int(text.split()[-1]) for text in page.locator(".marks .go").all_inner_texts()]


def point_at(page, time_s):
    lane = page.locator(".lane").bounding_box()
    return lane["x"] + lane["width"] * time_s / 2, lane["y"] + lane["height"] / 2


def play_through(page):
    page.locator("video").evaluate("video => { video.currentTime = 0; video.play(); }")
    expect(page.get_by_role("status")).to_contain_text("Played through")


def send(page):
    button(page, "Send and go on").click()
    expect(page.get_by_text("Videos that you have done: 1")).to_be_visible()


def test_the_frame_shown_is_the_frame_marked_at_any_rate(made, visit):
    page = visit(cinegauge.open_study(made / "boundaries"))
    seen = [frame_shown(page)]
    for _ in TIMES_S:
        page.keyboard.press("ArrowRight")
        seen.append(frame_shown(page))
    for _ in range(4):
        button(page, "One frame back").click()
        seen.append(frame_shown(page))
    assert seen == [*range(13), 12, 11, 10, 9, 8]

    page.keyboard.press("Home")
    page.keyboard.type("ss ")
    expect(page.locator(".ruler")).not_to_have_attribute("aria-valuenow", "0")
    page.keyboard.press("m")

    assert page.locator("video").evaluate("video => [video.playbackRate, video.paused]") == [
        0.25,
        True,
    ]
    assert marks(page) == [frame_shown(page)]


def test_marks_are_added_moved_and_removed_and_outlast_a_reload(made, visit):
    page = visit(cinegauge.open_study(made / "boundaries"))
    page.get_by_label("No boundary").check()
    page.mouse.move(*point_at(page, 0.2))
    page.mouse.down()
    page.mouse.move(*point_at(page, 1.3))
    page.mouse.up()
    button(page, "Mark this frame").click()
    page.mouse.click(*point_at(page, 0.6))
    page.keyboard.type("m[")
    assert marks(page) == [4, 8]
    expect(page.get_by_label("No boundary")).not_to_be_checked()

    page.mouse.move(*point_at(page, TIMES_S[4]))
    page.mouse.down()
    page.mouse.move(*point_at(page, 1.7), steps=6)
    page.mouse.up()
    assert (marks(page), frame_shown(page)) == ([8, 10], 10)
    button(page, "Move the mark a frame earlier").first.click()
    page.reload()
    assert marks(page) == [7, 10]

    page.keyboard.press("ArrowDown")
    page.keyboard.press("Delete")
    assert marks(page) == [10]
    expect(button(page, "Send and go on")).to_be_disabled()


def test_three_markings_a_dispute_and_its_settlement_reach_the_dataset(made, visit, cli):
    study = cinegauge.open_study(made / "boundaries")
    with served(study) as address:
        pages = [visit(study, address), visit(study, address, **PHONE), visit(study, address)]
        for page, frames in zip(pages, ([4, 10], [5], []), strict=True):
            play_through(page)
            expect(page.locator("main")).not_to_contain_class("playing")
            for frame in frames:
                x, y = point_at(page, TIMES_S[frame] + 0.016)
                page.touchscreen.tap(x, y) if page is pages[1] else page.mouse.click(x, y)
                button(page, "Mark this frame").click()
            if not frames:
                button(page, "Send and go on").click()
                expect(page.get_by_role("alert")).to_contain_text("or say that there is none")
                page.get_by_label("No boundary").check()
            send(page)

        page.goto(f"{address}owner/?token={study.token}")
        page.get_by_role("link", name="Settle disputes").click()
        expect(page.get_by_role("heading")).to_have_text("<b>.mp4 (0.2–2.2 s)")
        lanes = page.locator(".lane").all()
        assert [lane.locator(".pin:visible").count() for lane in lanes] == [2, 1, 0, 1]
        assert frame_shown(page) == 10
        button(page, "Save and go on").click()
        expect(page.get_by_role("alert")).to_have_text("Questions left: 1")
        page.get_by_label("A boundary", exact=True).check()
        expect(lanes[3].locator(".pin:visible")).to_have_count(2)
        button(page, "Save and go on").click()
        expect(page.get_by_text("Takes finished: 1. With disputes to settle: 0.")).to_be_visible()

    assert cli("study", "apply", study.folder, "--source", made / "dataset").exit_code == 0
    marks_s = annotation_results(study).markings[0].marks_s
    assert marks_s == {"r001": [0.4, 1.533], "r002": [0.433], "r003": []}
    events = annotations_in(made / "dataset")["a"]["events"]
    assert [event["start_time"] for event in events] == pytest.approx([0, 0.4165, 1.533], abs=1e-3)


def test_a_correction_reaches_the_annotations(made, visit, cli):
    page = visit(cinegauge.open_study(made / "corrections"))
    first, second, whole = page.locator(".part").all()
    expect(first.get_by_label("Event caption")).to_have_value(MARKUP)
    first.locator(".stretch").click()
    page.wait_for_function(f"() => ({ON_SCREEN})() === 5")  # It stops on the event's last frame.

    first.get_by_label("Event caption").fill("She shapes a loaf.")
    first.get_by_label("truck-left").check()
    first.get_by_label("pan-left").uncheck()
    second.get_by_label("pan-left").uncheck()
    expect(second.get_by_label("The camera moves")).not_to_be_checked()
    second.get_by_label("Camera description").fill("The camera is static.")
    whole.get_by_label("Theme").fill("The theme  of a bakery. ")
    whole.get_by_label("Style").fill("")
    page.reload()
    expect(page.locator(".tally")).to_have_text("Fields changed: 6")
    play_through(page)
    button(page, "Send and go on").click()
    expect(page.get_by_role("alert")).to_have_text("Fields that still need you: 2")
    first.get_by_label("if it still fits").check()
    whole.get_by_role("button", name="Undo").click()
    send(page)

    result = cli("study", "apply", made / "corrections", "--source", made / "dataset")

    assert "Fields changed: 5." in result.output
    fields = ("caption", "camera_motion_label", "has_camera_motion", "camera_motion_desc")
    assert [[e[f] for f in fields] for e in annotations_in(made / "dataset")["a"]["events"]] == [
        ["She shapes a loaf.", "truck-left", True, "The camera pans left."],
        [MARKUP, "", False, "The camera is static."],
    ]

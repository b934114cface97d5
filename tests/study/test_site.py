"""What the server lets a rater do, and what it keeps from them."""

import csv
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from string import Formatter

import pytest
import yaml
from hall import Hall
from studies import MODELS, STORIES, stored_study, story

import cinegauge
from cinegauge.study import web
from cinegauge.study.returns import returns_of
from cinegauge.study.store import STORE

ORDER = [2, 0, 1, 5, 3, 4]
PID, SESSION = "a1" * 12, "b2" * 12
FROM_PROLIFIC = f"?PROLIFIC_PID={PID}&STUDY_ID={'c3' * 12}&SESSION_ID={SESSION}"
OWNERS = ["/owner/", "/owner/results", "/owner/ratings.csv", "/owner/key.csv"]


@pytest.fixture
def hall(tmp_path):
    return Hall(stored_study(tmp_path / "study"))


@pytest.fixture
def rater(hall):
    rater = hall.rater()
    rater.look()
    return rater


def ratings(hall):
    return returns_of(hall.study).ratings


def owners_table(hall, name):
    reply = hall.visitor().get(f"/owner/{name}.csv?token={hall.study.token}")
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"))))


def test_nothing_is_kept_before_consent(hall):
    assert "agree to take part" in hall.visitor().get(f"/{FROM_PROLIFIC}").text
    with hall.study.register() as register:
        assert register.raters() == []


def test_a_ranking_reaches_the_models_that_were_shown(hall, rater):
    shown = [hall.study.design.clip[sent.decode()].model for sent in rater.watch()]

    assert rater.rank(ORDER).status_code == 204

    narrative = [rating for rating in ratings(hall) if rating.item.metric == "narrative"]
    assert [r.item.model for r in sorted(narrative, key=lambda r: r.value)] == [
        shown[place] for place in ORDER
    ]
    assert [r.item.model for r in sorted(narrative, key=lambda r: r.position)] == shown
    assert [row["model"] for row in owners_table(hall, "key")] == shown


def test_nothing_sent_to_a_rater_names_a_model_a_file_or_a_script(tmp_path):
    stories = [story("harbour").model_copy(deep=True)]
    stories[0].script = stories[0].script.model_copy(update={"id": "take-0042"})
    hall = Hall(stored_study(tmp_path, stories))
    visitor, replies = hall.visitor(), []
    visitor.event_hooks["response"].append(replies.append)

    visitor.get("/")
    visitor.post("/consent")
    visitor.finish()

    said = [f"{r.url} {r.headers} {'' if '/videos/' in r.url.path else r.text}" for r in replies]
    assert len(said) > 15
    for secret in (*MODELS, *hall.study.design.clip, "take-0042", hall.study.token):
        assert not any(secret in text for text in said)
    stamps = {r.headers["last-modified"] for r in replies if "/videos/" in r.url.path}
    assert stamps == {"Thu, 01 Jan 1970 00:00:00 GMT"}


def test_videos_are_sent_in_ranges(rater):
    whole = rater.get(f"{rater.sheet}/videos/0").content

    part = rater.get(f"{rater.sheet}/videos/0", headers={"Range": "bytes=4-9"})

    assert (part.status_code, part.content) == (206, whole[4:10])
    assert part.headers["content-type"] == "video/mp4"


def test_answers_wait_until_every_video_was_watched(hall, rater):
    rater.watch(range(5))
    assert rater.rank().status_code == 422
    assert not ratings(hall)

    rater.watch([5])
    assert rater.rank().status_code == 204


def test_a_video_that_was_never_sent_was_not_watched(hall, rater):
    hall.now += 100
    assert "never loaded" in rater.report(0, [[0, 5]]).text


@pytest.mark.parametrize("played", [[], [[0, 2], [3, 5]], [[0, 3], [0, 3]], [[4, 400]], [[5, 0]]])
def test_a_video_that_was_skipped_through_was_not_watched(hall, rater, played):
    rater.get(f"{rater.sheet}/videos/0")
    hall.now += 100

    assert "not played" in rater.report(0, played).text
    assert rater.report(0, [[2, 5], [0, 2.5]]).status_code == 204


def test_videos_cannot_be_watched_faster_than_they_play_or_all_at_once(hall, rater):
    for place in range(6):
        rater.get(f"{rater.sheet}/videos/{place}")
    assert rater.report(0, [[0, 5]]).json()["wait_s"] == 4.5

    hall.now += 5
    assert [rater.report(place, [[0, 5]]).status_code for place in (0, 1)] == [204, 425]


@pytest.mark.parametrize(
    "order", [[0, 0, 1, 2, 3, 4], [0, 1, 2, 3, 4], [1, 2, 3, 4, 5, 6], [*range(6), 0], 3, None, "A"]
)
def test_only_a_full_ranking_without_ties_is_taken(hall, rater, order):
    rater.watch()

    reply = rater.send_answers(dict.fromkeys(rater.keys, ORDER) | {"narrative": order})

    assert reply.status_code == 422
    assert not ratings(hall)


def test_a_double_submit_counts_once_and_an_answer_is_final(hall, rater):
    rater.watch()
    with ThreadPoolExecutor(4) as pool:
        statuses = list(pool.map(lambda _: rater.rank(ORDER).status_code, range(4)))
    first = ratings(hall)

    assert statuses == [204] * 4
    assert rater.rank(ORDER[::-1]).status_code == 409
    assert ratings(hall) == first
    assert len(first) == 30


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(hall, rater):
    rater.watch()
    with closing(sqlite3.connect(hall.study.folder / STORE)) as connection:
        refusal = "BEFORE UPDATE ON sheets BEGIN SELECT raise(ABORT, 'disk full'); END"
        connection.execute(f"CREATE TRIGGER full {refusal}")

    reply = rater.rank()

    assert reply.status_code == 503
    assert str(hall.study.folder) not in reply.text


def test_a_rater_goes_on_after_the_server_restarts(hall, rater):
    rater.watch([0, 1])
    again = Hall(cinegauge.open_study(hall.study.folder)).visitor()
    again.cookies = rater.cookies

    again.look()

    assert (again.sheet, again.text.count("data-watched")) == (rater.sheet, 2)


@pytest.mark.parametrize("enrolled", [True, False])
def test_no_one_else_reaches_a_raters_sheet(hall, rater, enrolled):
    rater.watch()
    other = hall.rater() if enrolled else hall.visitor()
    other.sheet, other.keys = rater.sheet, rater.keys

    replies = [other.get(f"{rater.sheet}/{kind}/0") for kind in ("videos", "posters", "references")]
    replies += [other.report(0, [[0, 5]]), other.rank(ORDER)]

    assert {reply.status_code for reply in replies} == {403}
    assert not ratings(hall)


@pytest.mark.parametrize("path", [*OWNERS, "/owner/participants.csv"])
def test_the_owners_pages_need_the_token(hall, rater, path):
    rater.finish()
    token = hall.study.token

    assert rater.get(path).status_code == 401
    assert rater.get(path, params={"token": "令牌"}).status_code == 401
    assert rater.get(path, headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert rater.get(path, params={"token": token}).status_code == 200


def test_the_owner_sees_progress_once_the_token_has_left_the_address(hall, rater):
    rater.watch()
    rater.rank(deciding_s=1)
    hall.rater().finish()
    owner = hall.visitor()

    page = owner.get(f"/owner?token={hall.study.token}")

    assert page.url.query == b""
    assert "Raters: 2. Finished: 1." in page.text
    assert "rushed" in page.text
    assert all(name in page.text for name in STORIES)
    assert MODELS[0] in owner.get("/owner/results").text


def test_no_address_is_stored(hall):
    rater = hall.rater()
    rater.headers["X-Forwarded-For"] = "192.0.2.77"
    rater.finish()

    stored = (hall.study.folder / STORE).read_bytes()
    assert not any(address in stored for address in (b"192.0.2.77", b"testclient", b"127.0.0.1"))


def test_an_invitation_admits_one_rater_from_any_browser(tmp_path):
    hall = Hall(stored_study(tmp_path, by_invitation=True))
    first, second = cinegauge.invite_raters(hall.study, 2, url="http://127.0.0.1/")
    for query in ("", "?invite=guess", FROM_PROLIFIC):
        assert hall.visitor().get(f"/{query}").status_code == 403
        assert hall.visitor().post(f"/consent{query}").status_code == 403
    laptop, phone = hall.rater(first[first.index("?") :]), hall.visitor()

    assert phone.get(first).url.query == b""

    assert laptop.look() and phone.look() and laptop.sheet == phone.sheet
    assert "agree to take part" in laptop.get(second).text
    assert cinegauge.invite_raters(hall.study, url="http://127.0.0.1") == [first, second]


def test_prolifics_ids_are_kept_and_its_link_comes_last(tmp_path):
    hall = Hall(stored_study(tmp_path), completion_url="https://example.org/done?cc=C0DE")
    rater = hall.rater(FROM_PROLIFIC)

    while rater.look():
        assert "C0DE" not in rater.text
        rater.watch()
        rater.rank(ORDER)

    assert 'href="https://example.org/done?cc=C0DE"' in rater.text
    [row] = owners_table(hall, "participants")
    assert (row["PROLIFIC_PID"], row["SESSION_ID"], row["finished"]) == (PID, SESSION, "1")
    assert PID not in str(owners_table(hall, "ratings"))


def test_a_prolific_rater_resumes_by_their_link_and_not_by_their_id_alone(hall):
    rater, elsewhere = hall.rater(FROM_PROLIFIC), hall.visitor()

    assert "already begun" in elsewhere.get(f"/?PROLIFIC_PID={PID}").text
    assert elsewhere.post(f"/consent?PROLIFIC_PID={PID}&SESSION_ID=other").status_code == 403
    elsewhere.get(f"/{FROM_PROLIFIC}")

    assert rater.look() and elsewhere.look() and rater.sheet == elsewhere.sheet


def test_prolifics_unfilled_placeholder_admits_no_one(hall):
    reply = hall.visitor().post("/consent", params={"PROLIFIC_PID": "{{%PROLIFIC_PID%}}"})

    assert (reply.status_code, "not valid" in reply.text) == (403, True)


def test_a_browser_that_keeps_no_cookie_is_told(hall):
    onward = hall.visitor().post("/consent", follow_redirects=False).headers["location"]

    assert "allow cookies" in hall.visitor().get(onward.lstrip(".")).text


def test_consenting_twice_makes_one_rater(hall, rater):
    rater.post("/consent")

    assert len(owners_table(hall, "participants")) == 1


def test_the_language_is_remembered(rater):
    rater.get("/?lang=zh")
    rater.look()

    assert all(text in rater.text for text in ("故事 1/3", "叙事推进", "角色：the baker"))


def test_a_huge_or_malformed_body_is_refused(rater):
    path, json = f"{rater.sheet}/watched/0", {"Content-Type": "application/json"}

    assert rater.report(0, [[0, 5]] * 50_000).status_code == 413
    assert rater.post(path, content='{"played": [[0, NaN]]}', headers=json).status_code == 422
    assert rater.get(f"{rater.sheet}/videos/-1").status_code == 404


def test_every_phrase_has_both_languages_with_the_same_blanks():
    wording = yaml.safe_load(Path(web.__file__).with_name("wording.yaml").read_text("utf-8"))

    for name, phrase in wording.items():
        assert set(phrase) == {"en", "zh"}, name
        english, chinese = (
            {f[1] for f in Formatter().parse(phrase[each]) if f[1]} for each in phrase
        )
        assert english == chinese, name

// The videos. One plays at a time, and each is reported once it has been played through.

import { post, say } from "./server.js";

const SHARE_TO_WATCH = 0.95;
const INSIDE_S = 0.002; // A stretch's ends are rounded to a millisecond.

const stage = document.querySelector(".stage");
const videos = [...stage.querySelectorAll("video")];
const thumbs = [...stage.querySelectorAll(".strip button")];
const status = stage.querySelector("[role=status]");
const wall = stage.querySelector(".wall");
const reported = new Set();
const playedBefore = new Map();
const resumeAtS = new Map();
let stopAtS = Infinity;

const isWatched = (video) => "watched" in video.dataset;
const spans = (ranges) =>
  Array.from({ length: ranges.length }, (_, i) => [ranges.start(i), ranges.end(i)]);
const stretches = (video) => [...(playedBefore.get(video) ?? []), ...spans(video.played)];

function coveredS(found) {
  let [totalS, reachedS] = [0, 0];
  for (const [startS, endS] of found.sort((a, b) => a[0] - b[0])) {
    totalS += Math.max(endS - Math.max(startS, reachedS), 0);
    reachedS = Math.max(reachedS, endS);
  }
  return totalS;
}

// A video that is left half loaded holds its connection, and a browser has only six for a site.
function setAside(video) {
  video.pause();
  if (!video.played.length || coveredS(spans(video.buffered)) > video.duration - 0.5) return;
  const timeS = video.ended ? 0 : video.currentTime;
  playedBefore.set(video, stretches(video));
  video.load();
  resumeAtS.set(video, timeS);
}

function tell(text, isFault = false) {
  status.textContent = text;
  status.classList.toggle("fault", isFault);
}

function show(place) {
  videos.forEach((video, i) => {
    video.parentElement.classList.toggle("showing", i === place);
    thumbs[i].setAttribute("aria-current", i === place);
    if (i !== place) setAside(video);
  });
}

function play(place) {
  show(place);
  videos[place].play().catch(() => {}); // Cut short by a pause. A real fault fires `error`.
}

function setWall(on) {
  const fits = wall.offsetParent !== null;
  stage.classList.toggle("walled", on && fits);
  wall.setAttribute("aria-pressed", on && fits);
}

// `timeupdate` comes four times a second, by when the next event would be on the screen.
function stopInTime() {
  if (videos[0].currentTime >= stopAtS) {
    videos[0].pause();
    videos[0].currentTime = stopAtS - INSIDE_S;
  } else if (!videos[0].paused) requestAnimationFrame(stopInTime);
}

function playStretch(startS, endS) {
  videos[0].currentTime = startS + INSIDE_S;
  stopAtS = endS;
  play(0);
  requestAnimationFrame(stopInTime);
}

for (const button of document.querySelectorAll(".stretch")) {
  button.onclick = () => playStretch(+button.dataset.start, +button.dataset.end);
}

// Calls `open` once the server has accepted that every video was watched: with true if just now.
export function watchAll(open) {
  function update() {
    thumbs.forEach((thumb, i) => thumb.classList.toggle("watched", isWatched(videos[i])));
    const letters = videos.filter((video) => !isWatched(video)).map((v) => v.dataset.letter);
    tell(letters.length ? say("to_watch", { letters: letters.join(" ") }) : say("opened"));
    if (letters.length) return;
    const playing = videos.find((video) => !video.paused);
    if (playing) playing.addEventListener("pause", () => setWall(true), { once: true });
    else setWall(true);
    open(reported.size > 0);
  }

  async function report(video, place) {
    const enough = coveredS(stretches(video)) >= SHARE_TO_WATCH * video.dataset.duration;
    if (!enough || isWatched(video) || reported.has(video)) return enough;
    reported.add(video);
    const away = () => tell(say("unreachable"), true);
    if ((await post(`watched/${place}`, { played: stretches(video) }, away)) < 300) {
      video.dataset.watched = "";
      update();
    } else tell(say("refused"), true);
    return true;
  }

  videos.forEach((video, place) => {
    const { letter } = video.dataset;
    const failed = () => tell(say("unplayable", { letter }), true);
    thumbs[place].onclick = () => play(place);
    video.onplay = () => {
      show(place);
      if (resumeAtS.has(video)) video.currentTime = resumeAtS.get(video);
      resumeAtS.delete(video);
    };
    video.onpause = () => (stopAtS = Infinity);
    const maySlow = () => "slow" in video.dataset && video.playbackRate < 1;
    video.onratechange = () => isWatched(video) || maySlow() || (video.playbackRate = 1);
    video.ontimeupdate = () => report(video, place);
    video.onended = async () => {
      const enough = isWatched(video) || (await report(video, place));
      if (!enough) tell(say("skipped", { letter }), true);
    };
    video.onerror = failed;
    if (video.error) queueMicrotask(failed);
  });
  wall.onclick = () => setWall(!stage.classList.contains("walled"));
  addEventListener("resize", () => setWall(stage.classList.contains("walled")));
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) videos.forEach((video) => video.pause());
  });
  show(Math.max(videos.findIndex((video) => !isWatched(video)), 0));
  update();
}

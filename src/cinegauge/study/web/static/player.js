// A video that stops only on a frame, with its timeline. Frames go by their own times.

import { say, sheet } from "./server.js";

const SPEEDS = [1, 0.5, 0.25];
const ROUNDING_S = 0.0006; // A stored mark is rounded to a millisecond.
const TICK_PX = 56;

const video = sheet.querySelector("video");
const timeline = sheet.querySelector(".timeline");
const ruler = timeline.querySelector(".ruler");
const timesS = JSON.parse(timeline.dataset.times);
const durationS = +timeline.dataset.duration;
const listeners = [];
let stopAt = null;

const frameAt = (timeS) => Math.max(timesS.findLastIndex((t) => t <= timeS), 0);
const percentAt = (timeS) => (100 * timeS) / durationS;

export const lastFrame = timesS.length - 1;
export const frameOfMark = (timeS) => frameAt(timeS + ROUNDING_S);
export const shownFrame = () => frameAt(video.currentTime);
export const positionOf = (frame) => say("position", { seconds: timesS[frame].toFixed(2), frame });
export const onFrame = (listener) => listeners.push(listener);

export function put(element, frame) {
  element.style.left = `${percentAt(timesS[frame])}%`;
}

export function frameUnder(event) {
  const { left, width } = ruler.getBoundingClientRect();
  return frameAt(((event.clientX - left) / width) * durationS);
}

// To the middle of the frame's time, so that no rounding can show its neighbour.
export function goTo(wanted) {
  const frame = Math.min(Math.max(wanted, 0), lastFrame);
  video.pause();
  video.currentTime = (timesS[frame] + (timesS[frame + 1] ?? durationS)) / 2;
  draw();
  return frame;
}

// Plays across a frame, and comes back to rest on it.
export function playAround(frame, reachS = 1.5) {
  video.currentTime = Math.max(timesS[frame] - reachS, 0);
  stopAt = { timeS: timesS[frame] + reachS, frame };
  play();
}

function play() {
  video.play().catch(() => {}); // Cut short by a pause.
}

function playOrPause() {
  stopAt = null;
  if (!video.paused) return goTo(shownFrame());
  if (shownFrame() === lastFrame) video.currentTime = 0;
  play();
}

function draw() {
  const frame = shownFrame();
  put(timeline.querySelector(".playhead"), frame);
  sheet.querySelector(".position").textContent = positionOf(frame);
  sheet.classList.toggle("playing", !video.paused);
  ruler.setAttribute("aria-valuenow", frame);
  ruler.setAttribute("aria-valuetext", positionOf(frame));
  for (const listener of listeners) listener(frame);
}

// So that someone who is asked to play it through can see what they have missed.
export function drawPlayed(element) {
  const { played } = video;
  const bars = Array.from({ length: played.length }, (_, i) => {
    const bar = document.createElement("i");
    bar.style.left = `${percentAt(played.start(i))}%`;
    bar.style.right = `${Math.max(100 - percentAt(played.end(i)), 0)}%`;
    return bar;
  });
  element.replaceChildren(...("watched" in video.dataset ? [] : bars));
}

function follow() {
  if (video.paused) return;
  if (stopAt && video.currentTime >= stopAt.timeS) return goTo(stopAt.frame);
  draw();
  requestAnimationFrame(follow);
}

function drawRuler() {
  const leastS = (durationS * TICK_PX) / Math.max(ruler.clientWidth, 1);
  const stepS = [0.5, 1, 2, 5, 10, 30, 60].find((s) => s >= leastS) ?? 60 * Math.ceil(leastS / 60);
  const ticks = Array.from({ length: Math.ceil((durationS - leastS / 2) / stepS) }, (_, i) => {
    const tick = Object.assign(document.createElement("span"), { textContent: i * stepS });
    tick.style.left = `${percentAt(i * stepS)}%`;
    return tick;
  });
  ruler.replaceChildren(...ticks);
}

// A second may lie within one long frame, and must still move the picture.
function stepSecond(sign) {
  const [from, to] = [shownFrame(), frameAt(video.currentTime + sign)];
  goTo(to === from ? from + sign : to);
}

const actions = {
  play: playOrPause,
  frame_back: () => goTo(shownFrame() - 1),
  frame_on: () => goTo(shownFrame() + 1),
  second_back: () => stepSecond(-1),
  second_on: () => stepSecond(1),
  speed() {
    video.playbackRate = SPEEDS[(SPEEDS.indexOf(video.playbackRate) + 1) % SPEEDS.length];
    sheet.querySelector(".speed").textContent = `${video.playbackRate}×`;
  },
};

// What each key does. A page adds its own.
export const keys = {
  " ": playOrPause,
  s: actions.speed,
  arrowleft: (event) => (event.shiftKey ? actions.second_back() : actions.frame_back()),
  arrowright: (event) => (event.shiftKey ? actions.second_on() : actions.frame_on()),
  home: () => goTo(0),
  end: () => goTo(lastFrame),
};

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isOwn =
    (key === " " && event.target.matches("input, summary, .sending button, .bar *")) ||
    (key.startsWith("arrow") && event.target.matches("[type=radio]"));
  if (!keys[key] || isOwn || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[key](event);
});
for (const [name, action] of Object.entries(actions)) {
  sheet.querySelector(`.transport .${name}`).onclick = action;
}
timeline.addEventListener("pointerdown", (event) => {
  if (event.button || event.target.closest(".pin")) return;
  timeline.setPointerCapture(event.pointerId);
  timeline.onpointermove = (moved) => goTo(frameUnder(moved));
  goTo(frameUnder(event));
});
timeline.addEventListener("lostpointercapture", () => (timeline.onpointermove = null));
video.addEventListener("click", playOrPause);
video.addEventListener("play", follow);
video.addEventListener("pause", () => {
  if (!video.paused) return; // It was started again before this event came.
  goTo(video.ended && stopAt ? stopAt.frame : shownFrame());
  stopAt = null;
});
new ResizeObserver(drawRuler).observe(ruler);
draw();

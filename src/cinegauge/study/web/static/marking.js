// One person's marks on a take. A mark is the number of a new event's first frame.

import { alert, answers, form, handIn, keepDraft, storedDraft } from "./paper.js";
import * as player from "./player.js";
import { say, sheet } from "./server.js";
import { watchAll } from "./stage.js";

const DRAG_PX = 4;

const lane = sheet.querySelector(".lane");
const toggle = sheet.querySelector(".toggle");
const list = form.querySelector(".marks");
const none = form.elements.none;
const marks = new Set();

const frames = () => [...marks].map((mark) => mark.frame).sort((a, b) => a - b);
const markAt = (frame) => [...marks].find((mark) => mark.frame === frame);
const isFree = (frame) => frame > 0 && frame <= player.lastFrame && !markAt(frame);
const canAdd = (frame) => isFree(frame) && marks.size < toggle.dataset.most;

class Mark {
  constructor(frame) {
    this.frame = frame;
    this.pin = Object.assign(document.createElement("button"), { type: "button", className: "pin" });
    this.row = form.querySelector("template").content.firstElementChild.cloneNode(true);
    this.pin.onpointerdown = (event) => this.drag(event);
    this.pin.onclick = this.row.querySelector(".go").onclick = () => player.goTo(this.frame);
    this.row.querySelector(".mark_earlier").onclick = () => this.moveTo(this.frame - 1);
    this.row.querySelector(".mark_later").onclick = () => this.moveTo(this.frame + 1);
    this.row.querySelector(".remove_mark").onclick = () => this.remove();
    lane.append(this.pin);
    list.append(this.row);
    marks.add(this);
  }

  moveTo(frame) {
    if (isFree(frame)) this.frame = frame;
    player.goTo(this.frame);
    changed();
  }

  // A tap, or a shaking finger, must not shift a mark that was placed by the frame.
  drag(start) {
    let isDragged = false;
    this.pin.setPointerCapture(start.pointerId);
    this.pin.onlostpointercapture = () => (this.pin.onpointermove = null);
    this.pin.onpointermove = (event) => {
      isDragged ||= Math.abs(event.clientX - start.clientX) > DRAG_PX;
      if (isDragged) this.moveTo(Math.max(player.frameUnder(event), 1));
    };
  }

  remove() {
    this.pin.remove();
    this.row.remove();
    marks.delete(this);
    changed();
  }

  draw(place) {
    player.put(this.pin, this.frame);
    this.pin.ariaLabel = this.row.querySelector(".go").textContent = player.positionOf(this.frame);
    if (list.children[place] !== this.row) list.insertBefore(this.row, list.children[place]);
  }
}

function showCurrent(frame) {
  for (const mark of marks) {
    for (const each of [mark.pin, mark.row]) each.classList.toggle("current", mark.frame === frame);
  }
  const removes = Boolean(markAt(frame)) && !sheet.classList.contains("playing");
  const label = removes ? toggle.dataset.remove : toggle.dataset.add;
  if (toggle.textContent !== label) toggle.textContent = label;
  toggle.classList.toggle("removes", removes);
  toggle.disabled = !markAt(frame) && !canAdd(frame);
}

function changed() {
  frames().forEach((frame, place) => markAt(frame).draw(place));
  none.disabled = marks.size > 0;
  none.checked &&= !marks.size;
  alert.textContent = "";
  showCurrent(player.shownFrame());
  keepDraft({ frames: frames(), none: none.checked });
}

// It stops the video first, so that the frame marked is the one left on the screen.
function add() {
  const frame = player.goTo(player.shownFrame());
  if (canAdd(frame)) new Mark(frame);
  changed();
}

const current = () => markAt(player.shownFrame());
const goToMark = (frame) => frame && player.goTo(frame);

Object.assign(player.keys, {
  m: add,
  delete: () => current()?.remove(),
  backspace: () => current()?.remove(),
  "[": () => current()?.moveTo(current().frame - 1),
  "]": () => current()?.moveTo(current().frame + 1),
  arrowup: () => goToMark(frames().findLast((frame) => frame < player.shownFrame())),
  arrowdown: () => goToMark(frames().find((frame) => frame > player.shownFrame())),
});
toggle.onclick = () => (toggle.classList.contains("removes") ? current().remove() : add());
none.onchange = changed;
form.onsubmit = (event) => {
  event.preventDefault();
  if (marks.size || none.checked) handIn("marks", { frames: frames(), no_boundary: none.checked });
  else alert.textContent = say("to_mark");
};

const draft = storedDraft() ?? { frames: [], none: false };
for (const frame of draft.frames) new Mark(frame);
none.checked = draft.none;
player.onFrame(showCurrent);
player.onFrame(() => player.drawPlayed(lane.querySelector(".played")));
changed();
watchAll(() => (answers.disabled = false));

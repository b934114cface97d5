// One person's corrections of a draft. Only what differs from it is kept, and sent.

import { lineOf } from "./lines.js";
import { alert, answers, form, handIn, keepDraft, pointOut, storedDraft } from "./paper.js";
import { say } from "./server.js";
import { watchAll } from "./stage.js";

const lines = new Map([...form.querySelectorAll(".line")].map((e) => [e.dataset.key, lineOf(e)]));

// An event's labels, flag and description, which all tell of one move.
class Camera {
  constructor(question) {
    this.question = question;
    this.tick = question.querySelector("input");
    this.number = +question.closest(".part").dataset.number;
    const line = (field) => lines.get(`${this.number}/${field}`);
    this.labels = line("camera_motion_label");
    this.moves = line("has_camera_motion");
    this.text = line("camera_motion_desc");
  }

  follow(line) {
    const { labels, moves } = this;
    if (line === labels) moves.value = Boolean(labels.value) || (!labels.isChanged && moves.was);
    if (line === moves && !moves.value) labels.value = "";
    if (line === labels || line === moves) this.tick.checked = false;
  }

  get isInDoubt() {
    const isNew = this.labels.isChanged || this.moves.isChanged;
    return isNew && Boolean(this.text.was) && !this.text.isChanged;
  }
}

const cameras = [...form.querySelectorAll(".still-fits")].map((question) => new Camera(question));

function answer() {
  const changes = [...lines].filter(([, line]) => line.isChanged);
  return {
    values: Object.fromEntries(changes.map(([key, line]) => [key, line.value])),
    still_fits: cameras.filter((each) => each.tick.checked).map((each) => each.number),
  };
}

function lacking() {
  const isEmptied = (line) =>
    line.element.dataset.kind === "text" && line.isChanged && !line.value.trim();
  const emptied = [...lines.values()].filter((l) => isEmptied(l) && !cameras.some((c) => c.text === l));
  const doubted = cameras.filter((camera) => camera.isInDoubt && !camera.tick.checked);
  return [...doubted.map((camera) => camera.question), ...emptied.map((line) => line.element)];
}

function changed(line) {
  for (const camera of cameras) {
    camera.follow(line);
    camera.question.hidden = !camera.isInDoubt;
  }
  for (const each of lines.values()) each.element.classList.toggle("changed", each.isChanged);
  const [draft, open] = [answer(), lacking()];
  for (const element of form.querySelectorAll(".lacking")) {
    element.classList.toggle("lacking", open.includes(element));
  }
  form.querySelector(".tally").textContent = say("changes", { count: Object.keys(draft.values).length });
  alert.textContent = "";
  keepDraft(draft);
}

form.oninput = (event) => changed(lines.get(event.target.closest(".line")?.dataset.key));
form.onsubmit = (event) => {
  event.preventDefault();
  const open = lacking();
  if (open.length) pointOut(open, "to_mend", "textarea, input");
  else handIn("corrections", answer());
};
for (const line of lines.values()) {
  line.element.querySelector(".restore")?.addEventListener("click", () => {
    line.value = line.was;
    changed(line);
  });
}

const draft = storedDraft() ?? { values: {}, still_fits: [] };
for (const [key, value] of Object.entries(draft.values)) lines.get(key).value = value;
for (const camera of cameras) camera.tick.checked = draft.still_fits.includes(camera.number);
changed();
watchAll(() => (answers.disabled = false));

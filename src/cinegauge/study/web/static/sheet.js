// The questions of a sheet: keeping a draft of the answers, and sending them.

import { Board } from "./board.js";
import { alert, answers, form, handIn, keepDraft, pointOut, storedDraft } from "./paper.js";
import { watchAll } from "./stage.js";

class Choice {
  constructor(element, changed) {
    this.inputs = [...element.querySelectorAll("input")];
    element.onchange = changed;
  }

  get draft() {
    return this.inputs.find((input) => input.checked)?.value;
  }

  set draft(value) {
    for (const input of this.inputs) input.checked = input.value === value;
  }

  get value() {
    return this.draft && JSON.parse(this.draft);
  }
}

const questions = new Map(
  [...form.querySelectorAll(".question")].map((element) => {
    const control = new (element.querySelector(".places") ? Board : Choice)(element, changed);
    return [element.dataset.key, { element, control, given: JSON.parse(element.dataset.given) }];
  }),
);
const asked = () => [...questions].filter(([, { element }]) => !element.hidden);
const lacking = () => asked().filter(([, { control }]) => control.value === undefined);

function changed() {
  for (const { element, control, given } of questions.values()) {
    const happened = given.flatMap((key, i) => (questions.get(key).control.value ? [i + 1] : []));
    if (given.length) control.offer?.(happened);
    element.hidden = happened.length < Math.min(given.length, 2);
    if (control.value !== undefined) element.classList.remove("lacking");
  }
  alert.textContent = "";
  const draft = [...questions].map(([key, { control }]) => [key, control.draft]);
  keepDraft(Object.fromEntries(draft));
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const open = lacking().map(([, { element }]) => element);
  if (open.length) return pointOut(open, "to_answer", ".pool .card:not([hidden]), input");
  const given = Object.fromEntries(asked().map(([key, { control }]) => [key, control.value]));
  await handIn("answers", { answers: given });
};

const draft = storedDraft() ?? {};
for (const [key, value] of Object.entries(draft)) questions.get(key).control.draft = value;
changed();
watchAll((justNow) => {
  answers.disabled = false;
  // A long script would hide that there is something to do.
  if (justNow && answers.getBoundingClientRect().top > 0.8 * innerHeight) answers.scrollIntoView();
});

// A page's form: the draft that outlasts a reload, and handing the answer in.

import { post, say, sheet } from "./server.js";

export const form = sheet.querySelector("form");
export const alert = form.querySelector("[role=alert]");
export const answers = form.querySelector(".answers");
const DRAFT = sheet.dataset.base;

// A browser may refuse storage. The draft is then only not kept.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export const storedDraft = () => withStorage((storage) => JSON.parse(storage.getItem(DRAFT)));

export function keepDraft(draft) {
  withStorage((storage) => storage.setItem(DRAFT, JSON.stringify(draft)));
}

// Marks what still wants an answer, and goes to the `control` in the first of them.
export function pointOut(open, phrase, control) {
  for (const element of open) element.classList.add("lacking");
  alert.textContent = say(phrase, { count: open.length });
  open[0].querySelector(control).focus({ preventScroll: true });
  open[0].scrollIntoView({ block: "center" });
}

export async function handIn(path, body, next = "./") {
  answers.disabled = true;
  alert.textContent = say("sending");
  const status = await post(path, body, () => (alert.textContent = say("unreachable")));
  if (status < 300 || status === 409) { // Another tab may have answered first.
    withStorage((storage) => storage.removeItem(DRAFT));
    location.replace(next);
  } else {
    answers.disabled = false;
    alert.textContent = say("refused");
  }
}

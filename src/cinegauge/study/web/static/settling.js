// The owner's word on each mark of a take that nobody seconded.

import { alert, form, handIn } from "./paper.js";
import * as player from "./player.js";
import { say, sheet } from "./server.js";

const disputes = [...form.querySelectorAll(".question")];
const keptPins = sheet.querySelectorAll(".outcome .disputed");

const frameOf = (element) => player.frameOfMark(+element.dataset.time);
const wordOn = (dispute) => dispute.querySelector(":checked")?.value;

function changed() {
  disputes.forEach((dispute, i) => {
    keptPins[i].hidden = wordOn(dispute) !== "keep";
    if (wordOn(dispute)) dispute.classList.remove("lacking");
  });
}

for (const pin of sheet.querySelectorAll(".pin")) {
  player.put(pin, frameOf(pin));
  pin.onclick = () => player.goTo(frameOf(pin));
  player.onFrame((frame) => pin.classList.toggle("current", frame === frameOf(pin)));
}
for (const button of form.querySelectorAll(".stretch")) {
  button.onclick = () => player.playAround(frameOf(button));
}
form.onchange = changed;
form.onsubmit = (event) => {
  event.preventDefault();
  const open = disputes.filter((dispute) => !wordOn(dispute));
  for (const dispute of open) dispute.classList.add("lacking");
  const keep = disputes.map((dispute) => wordOn(dispute) === "keep");
  if (open.length) alert.textContent = say("to_answer", { count: open.length });
  else handIn("ruling", { take: sheet.dataset.take, keep }, "settle");
};
changed();
if (disputes.length) player.goTo(frameOf(form.querySelector(".stretch")));

// Putting cards in order, by tap, drag or key. A place holds one card, so there can be no tie.

import { say } from "./server.js";

const DRAG_PX = 6;
const MOST_ACROSS = 8;
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Board {
  constructor(element, changed) {
    this.changed = changed;
    this.pool = element.querySelector(".pool");
    this.slots = [...element.querySelectorAll(".places li")];
    this.cards = new Map([...element.querySelectorAll(".card")].map((c) => [+c.dataset.item, c]));
    this.items = [...this.cards.keys()];
    this.order = this.items.map(() => null);
    const rows = Math.ceil(this.items.length / MOST_ACROSS);
    element.style.setProperty("--across", Math.ceil(this.items.length / rows));
    for (const [item, card] of this.cards) {
      card.onclick = () => this.wasDragged || this.toggle(item);
      card.onpointerdown = (event) => this.drag(event, item);
    }
    element.onkeydown = (event) => this.press(event);
    element.querySelector(".clear").onclick = () => {
      this.draft = this.items.map(() => null);
      this.cards.get(this.items[0]).focus({ preventScroll: true });
      changed();
    };
    this.draw();
  }

  get value() {
    return this.order.includes(null) ? undefined : this.order;
  }

  get draft() {
    return this.order;
  }

  set draft(order) {
    this.order = order;
    this.draw();
  }

  // Only these can be placed. Any others leave the board, and the rest close up.
  offer(items) {
    if (items.join() === this.items.join() && items.length === this.order.length) return;
    const kept = this.order.filter((item) => items.includes(item));
    this.items = items;
    this.draft = items.map((_, place) => kept[place] ?? null);
  }

  toggle(item) {
    this.move(item, this.order.includes(item) ? -1 : this.order.indexOf(null));
  }

  // Place -1 is the pool. A card that was there goes to where this one came from.
  move(item, place) {
    const from = this.order.indexOf(item);
    if (from >= 0) this.order[from] = place >= 0 ? this.order[place] : null;
    if (place >= 0) this.order[place] = item;
    this.draw();
    const card = this.cards.get(item);
    card.focus({ preventScroll: true });
    document.querySelector(".spoken").textContent = card.getAttribute("aria-label");
    this.changed();
  }

  draw() {
    this.slots.forEach((slot, place) => {
      slot.hidden = place >= this.items.length;
      slot.classList.toggle("last", place === this.items.length - 1);
    });
    // A card leaves a gap in the pool, so that the others do not move under a finger.
    const seats = [...this.cards].map(([item, card]) => {
      const place = this.order.indexOf(item);
      const fields = { name: card.dataset.name, place: place + 1 };
      card.setAttribute("aria-label", say(place < 0 ? "unplaced" : "placed", fields));
      card.hidden = !this.items.includes(item);
      if (place < 0) return card;
      this.slots[place].append(card);
      return Object.assign(document.createElement("div"), { className: "seat" });
    });
    this.pool.replaceChildren(...seats);
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const letter = event.key.toUpperCase();
    const lettered = this.items.find((i) => this.cards.get(i).dataset.letter === letter);
    const item = this.items.find((i) => this.cards.get(i) === event.target);
    const from = this.order.indexOf(item);
    const numbered = "1234567890".split("").indexOf(event.key);
    const to = numbered >= 0 ? numbered : from >= 0 ? from + STEPS[event.key] : NaN;
    if (lettered !== undefined) this.toggle(lettered);
    else if (item === undefined) return;
    else if (to >= 0 && to < this.order.length) this.move(item, to);
    else if (["Backspace", "Delete"].includes(event.key)) this.move(item, -1);
    else return;
    event.preventDefault();
  }

  drag(start, item) {
    const card = this.cards.get(item);
    if (start.button !== 0 || card.matches(":disabled")) return;
    const placeAt = ({ clientX, clientY }) => {
      const under = document.elementsFromPoint(clientX, clientY);
      return this.slots.findIndex((slot) => under.includes(slot));
    };
    const aim = (place) => this.slots.forEach((s, i) => s.classList.toggle("target", i === place));
    card.setPointerCapture(start.pointerId);
    card.onpointermove = (event) => {
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(across, down) > DRAG_PX) card.classList.add("lifted");
      if (!card.classList.contains("lifted")) return;
      card.style.translate = `${across}px ${down}px`;
      aim(placeAt(event));
    };
    card.onpointerup = card.onpointercancel = (event) => {
      const dropped = card.classList.contains("lifted") && event.type === "pointerup";
      card.onpointermove = card.onpointerup = card.onpointercancel = null;
      card.classList.remove("lifted");
      card.style.translate = "";
      aim(-1);
      if (!dropped) return;
      this.wasDragged = true; // A click follows the drop.
      setTimeout(() => (this.wasDragged = false));
      this.move(item, placeAt(event));
    };
  }
}

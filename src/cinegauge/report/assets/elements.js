// Elements and wording. Text only ever enters the page as a text node.

const legend = JSON.parse(document.getElementById("legend").textContent);
const phrases = new Map(legend.phrases);
const terms = new Map(legend.terms);
const NUMBER = /-?\b\d+(?:\.\d+)?\b/g;

function t(phrase, fields = {}) {
  return (phrases.get(phrase) ?? phrase).replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

// A note from the run. One that is not ours stays as it is.
function stored(text) {
  const term = (clause) => {
    if (clause.includes("#")) return clause;
    const numbers = clause.match(NUMBER) ?? [];
    return terms.get(clause.replace(NUMBER, "#"))?.replace(/#/g, () => numbers.shift());
  };
  return term(text) ?? text.split("; ").map((clause) => term(clause) ?? clause).join(t("; "));
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

// h("a.card.wide", {href}, ...children). The attributes may be left out.
function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return fill(element, children[0]?.constructor === Object ? children.shift() : {}, children);
}

function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const route = (...parts) => "#/" + parts.map(encodeURIComponent).join("/");
const seconds = (time) => t("{time} s", { time: time.toFixed(1) });
const stretch = (start, end) => t("{start} to {end} s", { start: start.toFixed(1), end: end.toFixed(1) });
const shotName = (number) => t("Shot {number}", { number });
const eventName = (number) => t("Event {number}", { number });
const shown = (protocol, value) => value.toFixed(protocol.top > 1 ? 1 : 3);
const heat = (protocol, value) => ({ style: `--score: ${(100 * value) / protocol.top}` });
const frameUrl = (name) => `frames/${encodeURIComponent(name)}.jpg`;
const picture = (name) => h("img", { loading: "lazy", src: frameUrl(name), alt: "", onerror: (event) => (event.target.style.visibility = "hidden") });

function badge(protocol, value) {
  if (value == null) return h("span.badge.none", "–");
  return h("span.badge.heat", heat(protocol, value), value.toFixed(protocol.top > 1 ? 0 : 3));
}

function trustOf(metric) {
  return metric.standing && h(metric.doubt ? "small.trust.doubt" : "small.trust", metric.standing);
}

function crumbs(...links) {
  const steps = [[t("Findings"), "#top"], ...links];
  return h("nav.crumbs", steps.map(([name, href]) => h("a", { href }, name)));
}

// Shows a few items at a time, so that thousands cost nothing.
function paged(selector, items, make, size = 12) {
  const list = h(selector);
  const more = h("button.more", { onclick: grow });
  function grow() {
    list.append(...items.slice(list.children.length, list.children.length + size).map(make));
    const left = items.length - list.children.length;
    more.textContent = t("Show more ({count} left)", { count: left });
    more.hidden = !left;
  }
  grow();
  return h("div", list, more);
}

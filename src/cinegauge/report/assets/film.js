// One video: playing from the moment that a verdict rests on, beside that verdict's evidence.

function filmstrip(frames, seek) {
  const still = ({ name, time_s }) => h("button", { onclick: () => seek(time_s) }, picture(name), h("small", seconds(time_s)));
  return frames.length > 0 && h("div.filmstrip", frames.map(still));
}

function partName(verdict, script) {
  if (!verdict.part) return t("Whole video");
  if (verdict.metric === "btc") return t("Events {first} to {second}", { first: verdict.part, second: verdict.part + 1 });
  const isEvent = script.events.length && verdict.protocol !== "filmbench";
  return isEvent ? eventName(verdict.part) : shotName(verdict.part);
}

function evidencePanel(record, script, verdict, seek) {
  const protocol = protocols.get(verdict.protocol);
  const metric = protocol.byId.get(verdict.metric);
  const { asked, seen, start_s, end_s, frames_s, exchanges = [] } = verdict.evidence ?? {};
  const fact = (name, ...told) => told[0] && [h("dt", name), h("dd", ...told)];
  return [
    h("h2", badge(protocol, verdict.value), " ", metric.name, " ", h("small", partName(verdict, script))),
    metric.asks && h("p.note", metric.asks),
    h("dl",
      fact(t("Asked"), asked && stored(asked)),
      fact(t("Seen"), seen && stored(seen)),
      fact(t("Time"), start_s != null && h("button.link", { onclick: () => seek(start_s, true) }, "▶ ", stretch(start_s, end_s ?? start_s))),
      fact(verdict.status === "ok" ? t("Measured by") : t("No score"), stored(verdict.source ?? "")),
      fact(t("Raw reading"), verdict.raw?.toFixed(3)),
      fact(t("Validation"), trustOf(metric))),
    filmstrip(framesOf(record, frames_s), seek),
    exchanges.length > 0 && [h("h3", t("Questions and replies")),
      h("ul.exchanges", exchanges.map(({ question, reply }) => h("li", h("span", question), h("b", reply))))],
    metric.reads && h("details", h("summary", t("What this measure can see")), h("p.note", metric.reads)),
  ];
}

function placing(placed) {
  const faults = { missing: t("missing"), merged: t("merged"), moved: t("out of order"), split: t("split by a cut") };
  return [placed.found.length > 0 && stretch(placed.start_s, placed.end_s), " ", faults[placed.status] && h("span.fault", faults[placed.status])];
}

// The script's shots or events in turn, each beside what was found.
function breakdown(record, script, seek) {
  const row = (name, asked, found, frames) =>
    h("div.beat", h("div", h("h3", name), asked), h("div", found && h("p.note", found), filmstrip(frames, seek)));
  const within = (shot) => record.frames.filter(({ time_s }) => shot.start_s <= time_s && time_s < shot.end_s);
  const shots = script.shots.map((shot, place) => {
    const placed = record.edit?.shots[place];
    const asked = [h("p.prompt", shot.text), h("p", shot.asks.map((label) => h("span.chip", stored(label))))];
    return row(shotName(place + 1), asked, placed && placing(placed), framesOf(record, placed?.frames_s));
  });
  const events = script.events.map((text, place) => {
    const event = record.events[place];
    const times = record.verdicts.find((verdict) => verdict.metric === "eea" && verdict.part === place + 1)?.evidence?.frames_s;
    const asked = [h("p.prompt", text), event?.asked && h("p.note", stretch(...event.asked))];
    return row(eventName(place + 1), asked, event && sighting(event), framesOf(record, times));
  });
  const extras = (record.edit?.extra ?? []).map((number) => record.breakdown.shots[number - 1])
    .map((shot) => row(t("Not asked for"), null, stretch(shot.start_s, shot.end_s), within(shot)));
  return [script.story && h("p.prompt", script.story), references(script), shots, events, extras];
}

function references(script) {
  const figure = ([slot, name]) => h("figure", picture(name), h("small", t("Reference: {slot}", { slot })));
  return script.references.length > 0 && h("div.filmstrip", script.references.map(figure));
}

// A tab for each shot or event, and under it the verdicts on that one.
function verdictPicker(record, script, chosen, show) {
  const told = record.verdicts.filter((verdict) => verdict.evidence).sort((a, b) => (a.part ?? Infinity) - (b.part ?? Infinity) || 0);
  const parts = new Map();
  for (const verdict of told) parts.set(partName(verdict, script), [...(parts.get(partName(verdict, script)) ?? []), verdict]);
  const open = parts.has(partName(chosen, script)) ? partName(chosen, script) : [...parts.keys()][0];
  const tab = ([name, verdicts]) => {
    const alike = verdicts.find((verdict) => verdict.metric === chosen.metric) ?? verdicts[0];
    return h("button", { "aria-pressed": String(name === open), onclick: () => show(alike) }, name);
  };
  const chip = (protocol) => (verdict) =>
    h("button", { "aria-pressed": String(verdict === chosen), onclick: () => show(verdict) },
      badge(protocol, verdict.value), " ", protocol.byId.get(verdict.metric).name);
  const line = (protocol) => {
    const own = (parts.get(open) ?? []).filter((verdict) => verdict.protocol === protocol.id);
    return own.length > 0 && h("div.verdicts", protocols.size > 1 && h("small", protocol.name), own.map(chip(protocol)));
  };
  return [h("div.tabs", [...parts].map(tab)), [...protocols.values()].map(line)];
}

function facts(index, film, record) {
  const info = record.breakdown;
  const lead = (protocol) => {
    const value = index.reading(film, protocol, protocol.lead);
    return value != null && h("span", protocol.lead.name, " ", badge(protocol, value));
  };
  return h("p.counts", [...protocols.values()].map(lead),
    info && h("span", `${info.width}×${info.height} · ${+info.frame_rate.toFixed(2)} fps · ${seconds(info.duration_s)} · `, info.has_sound ? t("with sound") : t("silent")),
    record.faults.map((fault) => h("span.fault", stored(fault))));
}

async function filmView(index, model, scriptId, sample, protocolId, metricId) {
  const script = index.scripts.get(scriptId);
  const film = script?.films.find((each) => each.model === model && each.sample === Number(sample));
  if (!film) return null;
  const record = await loadFilm(film);
  const protocol = protocols.get(protocolId ?? record.verdicts[0]?.protocol) ?? [...protocols.values()][0];
  const metric = protocol.byId.get(metricId ?? protocol.headline[0]);
  if (!metric) return null;

  const player = new Player(film, { controls: "" });
  const panel = h("div.evidence", { "aria-live": "polite" });
  const picker = h("div.picker");
  const screening = h("div", player.element, timeline(record, script, player.video, (time) => seek(time, true)));
  const stage = h("div.stage", screening, panel, picker);

  function seek(time, playing = false) {
    player.cue(time);
    if (playing) player.play();
    else player.pause();
    if (stage.isConnected) screening.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  function show(verdict) {
    panel.replaceChildren(h("div", evidencePanel(record, script, verdict, seek)));
    picker.replaceChildren(h("div", verdictPicker(record, script, verdict, show)));
    const { start_s, end_s } = verdict.evidence ?? {};
    const share = (time) => `${(100 * (time ?? 0)) / (record.breakdown?.duration_s || 1)}%`;
    stage.style.cssText = `--from: ${share(start_s)}; --to: ${share(end_s)}`;
    seek(start_s ?? 0, true);
  }

  const first = telling(record, protocol, metric);
  if (first) show(first);
  return [
    crumbs([model, route("model", model, protocol.id)], [metric.name, route("model", model, protocol.id, metric.id)]),
    h("div.title", h("h1", `${film.name} · ${script.id}`), h("a.button", { href: route("script", script.id) }, t("Side by side"))),
    facts(index, film, record),
    film.error && h("p.fault", film.error),
    stage,
    h("h2", t("Asked, and found")),
    breakdown(record, script, seek),
  ];
}

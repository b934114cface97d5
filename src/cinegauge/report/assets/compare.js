// One script's videos on one clock, over a table of every metric.

const DRIFT_S = 0.12;

// Keeps players in step with a clock of its own, since any of them may end first.
class Projector {
  constructor(players, length) {
    Object.assign(this, { players, length, time: 0, playing: false });
    this.button = h("button.button.play", { onclick: () => this.run(!this.playing) });
    const oninput = () => this.seek(this.slider.valueAsNumber);
    this.slider = h("input", { type: "range", min: 0, max: length, step: "any", "aria-label": t("Time"), oninput });
    this.readout = h("small");
    this.element = h("div.transport", this.button, this.slider, this.readout);
    this.draw();
  }

  seek(time) {
    this.time = time;
    this.run(this.playing && time < this.length);
  }

  run(playing) {
    if (playing && this.time >= this.length) this.time = 0;
    this.playing = playing;
    for (const player of this.players) {
      player.cue(this.time);
      if (playing && !(this.time >= player.video.duration)) player.play();
      else player.pause();
    }
    cancelAnimationFrame(this.frame);
    if (playing) this.tick();
    this.draw();
  }

  // The clock follows the video that is furthest behind, and the others wait for it.
  tick() {
    const live = this.players.map(({ video }) => video).filter((video) => video.isConnected && !video.error && !video.ended);
    if (!live.length) {
      this.time = this.length;
      return this.run(false);
    }
    this.time = Math.min(...live.map((video) => video.currentTime));
    for (const video of live) {
      const ahead = video.currentTime - this.time;
      video.playbackRate = ahead > DRIFT_S ? 0.25 : ahead > DRIFT_S / 3 ? 0.9 : 1;
    }
    this.draw();
    this.frame = requestAnimationFrame(() => this.tick());
  }

  draw() {
    const label = this.playing ? t("Pause") : t("Play all");
    if (this.button.textContent !== label) this.button.textContent = label;
    this.slider.value = this.time;
    this.readout.textContent = seconds(this.time);
  }
}

function scoreTable(index, films, protocol) {
  const row = (id) => {
    const metric = protocol.byId.get(id);
    const values = films.map((film) => index.reading(film, protocol, metric));
    const tile = (value, place) => value == null ? h("td.none", "–") :
      h("td.heat", heat(protocol, value), h("a", { href: filmRoute(films[place], protocol.id, id) }, shown(protocol, value)));
    return values.some((value) => value != null) && h(protocol.leaves.includes(id) ? "tr" : "tr.total", h("th", metric.name), values.map(tile));
  };
  const axes = protocol.headline.slice(1).flatMap((id) => [id, ...protocol.byId.get(id).under]);
  const rows = [...new Set([protocol.headline[0], ...axes])].map(row).filter(Boolean);
  return rows.length > 0 && [h("tr.axis", h("th", protocol.name), films.map((film) => h("th.number", h("span", film.name)))), rows];
}

function scriptText(script) {
  const beats = [
    ...script.shots.map((shot, place) => [shotName(place + 1), shot.text]),
    ...script.events.map((text, place) => [eventName(place + 1), text]),
  ];
  return h("div.beats", script.story && h("p.prompt", script.story), beats.map(([name, text]) => h("p.prompt", h("b", name), " ", text)), references(script));
}

function labelChips(script) {
  const chip = ([, name, inferred]) => h("span.chip", inferred ? t("{title} (inferred)", { title: stored(name) }) : stored(name));
  return script.labels.filter(([grouping, name]) => grouping !== "events" && name !== "neither").map(chip);
}

const MOST_SCREENS = 24;

async function scriptView(index, id, page = 0) {
  const script = index.scripts.get(id);
  if (!script) return null;
  const leadOf = (film, each) => index.reading(film, each, each.lead);
  const protocol = [...protocols.values()].find((each) => script.films.some((film) => leadOf(film, each) != null)) ?? [...protocols.values()][0];
  const all = [...script.films].sort((a, b) => (leadOf(b, protocol) ?? -1) - (leadOf(a, protocol) ?? -1));
  // A browser holds only so many players at once.
  const films = all.slice(page * MOST_SCREENS, (+page + 1) * MOST_SCREENS);
  const pages = Array.from({ length: Math.ceil(all.length / MOST_SCREENS) }, (_, at) =>
    h("a", { href: route("script", id, at), "aria-current": at === +page }, `${at * MOST_SCREENS + 1}–${Math.min(all.length, (at + 1) * MOST_SCREENS)}`));
  const records = await Promise.all(films.map(loadFilm));
  const length = Math.max(0, ...records.map((record) => record.breakdown?.duration_s ?? 0));
  const players = films.map((film) => new Player(film, { poster: null }));
  const projector = new Projector(players.filter((_, place) => films[place].url), length);
  const listen = (chosen) => players.forEach((player) => (player.video.muted = player !== chosen));
  listen(null);
  const screen = (film, place) =>
    h("figure", players[place].element,
      timeline(records[place], script, players[place].video, (time) => projector.seek(time), { brief: true, length }),
      h("figcaption", badge(protocol, leadOf(film, protocol)), " ", h("a", { href: filmRoute(film) }, film.name),
        records[place].breakdown?.has_sound && h("label", h("input", { type: "radio", name: "sound", onchange: () => listen(players[place]) }), t("sound")),
        h("small.short", film.error ?? records[place].faults.map(stored).join(t("; ")))));
  const absent = protocol.models.filter((model) => !all.some((film) => film.model === model));
  return [
    crumbs([t("Side by side"), "#scripts"]),
    h("div.title", h("h1", id), h("p", labelChips(script))),
    h("details", { open: promptOf(script).length < 600 }, h("summary", t("The script")), scriptText(script)),
    pages.length > 1 && h("div.tabs", pages),
    h("div", projector.players.length > 0 && projector.element, h("div.screens", films.map(screen))),
    absent.length > 0 && h("p.note", t("No video from: {models}.", { models: absent.join(t(", ")) })),
    h("h2", t("Every metric")),
    h("div.scroll", h("table.map", [...protocols.values()].map((each) => scoreTable(index, films, each)))),
  ];
}

function scriptList(index) {
  const scripts = [...index.scripts.values()].filter((script) => script.films.length);
  const card = (script) => {
    const poster = script.films.find((film) => film.poster)?.poster;
    return h("a.card", { href: route("script", script.id) }, h("span.poster", poster && picture(poster)), h("b", script.id), h("p.excerpt", promptOf(script).slice(0, 240)));
  };
  const list = h("div", paged("div.cards", scripts, card, 8));
  const oninput = (event) => {
    const wanted = event.target.value.trim().toLowerCase();
    const holds = (script) => [script.id, promptOf(script), ...script.labels.map(([, name]) => stored(name))].join(" ").toLowerCase().includes(wanted);
    const found = scripts.filter(holds);
    list.replaceChildren(found.length ? paged("div.cards", found, card, 8) : h("p.note", t("No script has that.")));
  };
  const hint = t("Search ids, prompts and tags");
  return h("div", scripts.length > 8 && h("input", { type: "search", placeholder: hint, "aria-label": hint, oninput }), list);
}

// A video that can be cued, and the timeline under it: what was asked above what was found.

const HUES = 6;

function whyNoVideo(film) {
  if (film.lack === "changed") return t("The video has changed since it was scored, so it is not shown.");
  if (film.lack === "gone") return t("The video is no longer where it was scored.");
  return film.lack === "unreadable" ? t("The video could not be read.") : t("This video needs a preview. Write the report again with previews.");
}

class Player {
  constructor(film, attributes) {
    const absent = (why) => h("div.screen.absent", film.poster && picture(film.poster), h("p", why));
    const onerror = () => this.video.replaceWith(absent(whyNoVideo(film)));
    const poster = film.poster && frameUrl(film.poster);
    this.video = h("video.screen", { src: film.url || null, poster, playsinline: "", preload: "auto", onerror, ...attributes });
    this.loaded = new Promise((resolve) => this.video.addEventListener("loadedmetadata", resolve));
    this.element = film.url ? this.video : absent(whyNoVideo(film));
  }

  // A shot's start is stored to the millisecond, which can fall in the frame before it.
  cue(time) {
    this.video.currentTime = time + 0.002;
  }

  pause() {
    this.wanted = false;
    this.video.pause();
  }

  async play() {
    this.wanted = true;
    // Before it is loaded a video has not reached its cue, and would start from 0.
    await this.loaded;
    try {
      if (this.wanted) await this.video.play();
    } catch (error) {
      // A page that was opened by a link may play only in silence.
      if (error.name !== "NotAllowedError" || this.video.muted) return;
      this.video.muted = true;
      await this.play();
    }
  }
}

function block(selector, start, end, length, attributes, ...children) {
  const style = `left: ${(100 * start) / length}%; width: ${(100 * (end - start)) / length}%; ${attributes.style ?? ""}`;
  return h(selector, { ...attributes, style }, ...children);
}

function foundShots(record, length, seek) {
  const placed = record.edit?.shots ?? [];
  return record.breakdown.shots.map((shot, place) => {
    const numbers = placed.flatMap((each, asked) => (each.found.includes(place + 1) ? [asked + 1] : []));
    const extra = record.edit?.extra.includes(place + 1);
    const look = extra ? ".extra" : numbers.length ? `.hue-${(numbers[0] - 1) % HUES}` : "";
    const attributes = { title: stretch(shot.start_s, shot.end_s), onclick: () => seek(shot.start_s) };
    return block(`button${look}`, shot.start_s, shot.end_s, length, attributes, extra ? t("extra") : numbers.join(" + ") || place + 1);
  });
}

// A script gives its shots no lengths, so they are drawn alike, with a ribbon to what was found.
function shotTracks(record, script, length, seek) {
  const placed = record.edit.shots;
  const asked = placed.map((each, place) => {
    const look = each.found.length ? `.hue-${place % HUES}` : ".extra";
    const attributes = { title: script.shots[place]?.text, onclick: () => each.found.length && seek(each.start_s) };
    return block(`button${look}`, place, place + 1, placed.length, attributes, shotName(place + 1), !each.found.length && ` · ${t("missing")}`);
  });
  const ribbons = placed.flatMap((each, place) =>
    each.found.map((number) => {
      const { start_s, end_s } = record.breakdown.shots[number - 1];
      const corners = [[place / placed.length, 0], [(place + 1) / placed.length, 0], [end_s / length, 1], [start_s / length, 1]];
      return svg("polygon", { points: corners.join(" "), class: `hue-${place % HUES}` });
    }));
  return [
    [t("Asked"), h("div.lane.asked", asked)],
    ["", svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", class: "ribbons" }, ribbons)],
  ];
}

function eventTracks(record, script, length, seek) {
  const lane = (field) =>
    record.events.map((event, place) => {
      if (!event[field]) return null;
      const attributes = { title: `${stretch(...event[field])}: ${script.events[place]}`, onclick: () => seek(event[field][0]) };
      return block(`button.hue-${place % HUES}`, ...event[field], length, attributes, eventName(place + 1));
    });
  const glimpses = (event) =>
    (event.glimpses ?? []).map(({ start_s, end_s, probability }) =>
      block("i.glimpse", start_s, end_s, length, { style: `opacity: ${probability}`, title: t("probability {p}", { p: probability.toFixed(2) }) }));
  const seen = lane("seen");
  return [
    ...(record.events.some((event) => event.asked) ? [[t("Asked"), h("div.lane.asked.timed", lane("asked"))]] : []),
    ...record.events.map((event, place) => [place ? "" : t("Seen"),
      h("div.lane.event.timed", glimpses(event), seen[place] ?? h("small", eventName(place + 1), " · ", sighting(event)))]),
  ];
}

function sighting(event) {
  if (event.seen) return stretch(...event.seen);
  return event.probability == null ? t("not judged") : event.probability > 0.5 ? t("seen") : t("not seen");
}

// `length` is longer than the film where several films share one clock.
function timeline(record, script, video, seek, { brief = false, length = record.breakdown?.duration_s } = {}) {
  if (!record.breakdown || !length) return null;
  const found = [t("Found"), h("div.lane.found.timed", foundShots(record, length, seek))];
  const unbroken = record.events.length && record.breakdown.shots.length === 1;
  const tracks = brief ? [found] : [
    ...(record.events.length ? eventTracks(record, script, length, seek) : []),
    ...(record.edit ? [...shotTracks(record, script, length, seek), found] : unbroken ? [] : [found]),
    ["", h("div.ruler", h("small", seconds(0)), h("small", seconds(length)))],
    ...(record.events.some((event) => event.glimpses?.length) ? [["", h("small", t("Grey is the judge's probability that each stretch shows the event."))]] : []),
  ];
  const element = h(brief ? "div.timeline.brief" : "div.timeline", tracks.map(([name, track]) => [!brief && h("small", name), track]));
  const follow = () => {
    element.style.setProperty("--now", `${Math.min((100 * video.currentTime) / length, 100)}%`);
    if (!video.paused && video.isConnected) requestAnimationFrame(follow);
  };
  for (const kind of ["play", "seeked"]) video.addEventListener(kind, follow);
  return element;
}

// One model: its metrics from the weakest up, and its worst videos on one of them.

function meanOf(protocol, metric, model) {
  const [mean, low, high, n] = metric.means[protocol.models.indexOf(model)] ?? [];
  const rivals = metric.means.filter(([other], place) => other != null && protocol.models[place] !== model);
  const field = rivals.length ? rivals.reduce((sum, [other]) => sum + other, 0) / rivals.length : null;
  return { mean, low, high, n, field };
}

function metricList(protocol, model, chosen) {
  const rows = protocol.leaves
    .map((id) => protocol.byId.get(id))
    .map((metric) => ({ metric, ...meanOf(protocol, metric, model) }))
    .filter((row) => row.mean != null)
    .sort((a, b) => a.mean - b.mean);
  const share = (value) => `${(100 * value) / protocol.top}%`;
  const most = Math.max(...rows.map((row) => row.n));
  const line = ({ metric, mean, field, n }) =>
    h("a", { href: route("model", model, protocol.id, metric.id), "aria-current": metric === chosen },
      h("span", metric.name, n < most / 2 && h("small", ` n = ${n}`)),
      h("span.meter", h("i.heat", { style: `${heat(protocol, mean).style}; width: ${share(mean)}` }),
        field != null && h("i.field", { style: `left: ${share(field)}` })),
      h("b", shown(protocol, mean)));
  return h("aside.metric-list", h("h2", t("Weakest first")), rows.map(line),
    protocol.models.length > 1 && h("p.note", t("The tick is the mean of the other models.")));
}

function filmCard(film, protocol, metric, value) {
  const poster = h("span.poster", film.poster && picture(film.poster), badge(protocol, value));
  const why = h("p");
  loadFilm(film).then((record) => {
    const verdict = telling(record, protocol, metric);
    const frames = framesOf(record, verdict?.evidence?.frames_s);
    if (frames.length) poster.querySelector("img").src = frameUrl(frames[frames.length >> 1].name);
    const { asked, seen } = verdict?.evidence ?? {};
    why.append(
      verdict && verdict.metric !== metric.id ? h("span", h("b", protocol.byId.get(verdict.metric).name)) : "",
      asked ? h("span", h("i", t("Asked")), " ", stored(asked)) : "",
      seen ? h("span", h("i", t("Seen")), " ", stored(seen)) : promptOf(film.script));
  }, (error) => why.append(error.message));
  const name = film.sample ? `${film.script.id} #${film.sample}` : film.script.id;
  return h("a.card", { href: filmRoute(film, protocol.id, metric.id) }, poster, h("b", name), why);
}

function summaryOf(protocol, metric, model) {
  const { mean, low, high, n, field } = meanOf(protocol, metric, model);
  if (mean == null) return null;
  return h("p.counts",
    h("span", t("Mean"), " ", h("b", shown(protocol, mean))),
    low != null && h("span", t("95% interval"), " ", h("b", t("{low} to {high}", { low: shown(protocol, low), high: shown(protocol, high) }))),
    field != null && h("span", t("Other models"), " ", h("b", shown(protocol, field))),
    h("span", t("Scripts"), " ", h("b", n)));
}

function modelView(index, model, protocolId, metricId, grouping, group) {
  const protocol = protocols.get(protocolId);
  const place = protocol?.models.indexOf(model) ?? -1;
  const metric = place < 0 ? null : protocol.byId.get(metricId ?? protocol.weakest[place] ?? protocol.headline[0]);
  if (!metric) return null;
  const inGroup = (film) => !grouping || film.script.labels.some(([id, name]) => id === grouping && name === group);
  const own = index.films.filter((film) => film.model === model && inGroup(film));
  const scored = own
    .map((film) => ({ film, value: index.reading(film, protocol, metric), raw: index.reading(film, protocol, metric, "raws") }))
    .filter((each) => each.value != null)
    .sort((a, b) => a.value - b.value || a.raw - b.raw);
  const failed = own.filter((film) => film.error);
  const tab = (each) =>
    h("a", { href: route("model", model, protocol.id, each.id), "aria-current": each === metric },
      each.name, " ", badge(protocol, meanOf(protocol, each, model).mean));
  const rival = (event) => (location.hash = route("model", event.target.value, protocol.id, metric.id, ...(grouping ? [grouping, group] : [])));
  return [
    crumbs([protocol.name, `#${protocol.id}`]),
    h("div.title", h("h1", model), protocol.models.length > 1 &&
      h("select", { onchange: rival, "aria-label": t("Model") }, protocol.models.map((name) => h("option", { value: name, selected: name === model }, name)))),
    h("div.tabs", protocol.headline.map((id) => tab(protocol.byId.get(id)))),
    h("div.profile",
      h("div.worst",
        h("h2", t("{metric}: worst videos first", { metric: metric.name }), grouping && h("span.chip", stored(group))),
        !grouping && summaryOf(protocol, metric, model),
        h("p.note", metric.asks || metric.reads, " ", trustOf(metric)),
        scored.length ? paged("div.cards", scored, (each) => filmCard(each.film, protocol, metric, each.value)) : h("p", t("No video has a score.")),
        failed.length > 0 && [h("h2", t("Not scored")), paged("ul.notes", failed, (film) => h("li", h("a", { href: filmRoute(film) }, film.script.id), ": ", film.error))]),
      metricList(protocol, model, metric)),
  ];
}

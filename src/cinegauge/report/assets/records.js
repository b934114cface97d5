// The run's records, each loaded when it is first wanted.

const protocols = new Map(
  legend.protocols.map((each) => {
    const byId = new Map(each.metrics.map((metric) => [metric.id, metric]));
    return [each.id, { ...each, byId, lead: byId.get(each.headline[0]) }];
  }),
);
const loading = new Map();
const waiting = new Map();

// Each file in `evidence` is one call of this.
function received(name, data) {
  waiting.get(name)(data);
}

function load(name) {
  if (!loading.has(name)) {
    const src = `evidence/${name}.js`;
    const arrival = new Promise((resolve, reject) => {
      waiting.set(name, resolve);
      const onerror = () => reject(new Error(t("{file} is missing. Unzip the whole folder, and open the page there.", { file: src })));
      document.head.append(h("script", { src, onerror }));
    });
    loading.set(name, arrival);
  }
  return loading.get(name);
}

class Index {
  constructor({ columns, films, scripts }) {
    this.columns = new Map(columns.map(([protocol, metric], place) => [`${protocol}.${metric}`, place]));
    this.scripts = new Map(scripts.map((script) => [script.id, { ...script, films: [] }]));
    this.films = films.map(({ key: [model, id, sample], ...film }, number) => {
      const script = this.scripts.get(id);
      const whole = { ...film, model, script, sample, number, name: sample ? `${model} #${sample}` : model };
      script.films.push(whole);
      return whole;
    });
  }

  // A component has no verdict of its own, and is the mean of its sub-metrics.
  reading(film, protocol, metric, field = "values") {
    const own = this.columns.get(`${protocol.id}.${metric.id}`);
    if (own !== undefined) return film[field][own];
    const places = metric.under.map((id) => this.columns.get(`${protocol.id}.${id}`));
    const scored = places.filter((place) => film.values[place] != null);
    return scored.length ? scored.reduce((sum, place) => sum + film[field][place], 0) / scored.length : null;
  }
}

let indexed;
const loadIndex = () => (indexed ??= load("index").then((data) => new Index(data)));

// An older record lacks the newer fields.
async function loadFilm(film) {
  const { film: record, faults } = await load(String(film.number));
  return { frames: [], events: [], ...record, faults };
}

const filmRoute = (film, ...place) => route("film", film.model, film.script.id, film.sample, ...place);
const promptOf = (script) => [script.story, ...script.shots.map((shot) => shot.text), ...script.events].join(" ").trim();

// The verdict that best shows why a film scored as it did on a metric: the worst with evidence.
function telling(record, protocol, metric) {
  const under = record.verdicts.filter((v) => v.protocol === protocol.id && metric.under.includes(v.metric));
  const scored = under.filter((v) => v.status === "ok" && v.evidence);
  scored.sort((a, b) => a.value - b.value || a.raw - b.raw);
  return scored[0] ?? under.find((v) => v.evidence) ?? under[0];
}

function framesOf(record, times = []) {
  return record.frames.filter((frame) => times.includes(frame.time_s));
}

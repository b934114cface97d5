// Each view has an address after the #, so that the back button works and a view can be cited.

const VIEWS = new Map([["model", modelView], ["film", filmView], ["script", scriptView]]);
const overview = document.getElementById("overview");
const view = document.getElementById("view");
let overviewScroll = 0;

async function viewAt(hash) {
  try {
    const [kind, ...parts] = hash.slice(2).split("/").map(decodeURIComponent);
    const content = await VIEWS.get(kind)?.(await loadIndex(), ...parts);
    return h("div", content ?? [crumbs(), h("p", t("This report has no such page."))]);
  } catch (error) {
    return h("div", crumbs(), h("p.fault", error instanceof URIError ? t("This report has no such page.") : error.message));
  }
}

function release(element) {
  for (const video of element.querySelectorAll("video")) {
    video.removeAttribute("src");
    video.load();
  }
}

async function navigate() {
  const hash = location.hash;
  const inside = hash.startsWith("#/");
  const returning = overview.hidden && !inside;
  if (inside && !overview.hidden) overviewScroll = scrollY;
  document.getElementById("language").hash = hash;
  const content = inside ? await viewAt(hash) : h("div");
  if (hash !== location.hash) return release(content);
  release(view);
  view.replaceChildren(content);
  [overview.hidden, view.hidden] = [inside, !inside];
  if (inside) {
    scrollTo(0, 0);
    view.focus({ preventScroll: true });
  } else if (returning) {
    const anchor = followedLink && document.getElementById(hash.slice(1));
    if (anchor) anchor.scrollIntoView();
    else scrollTo(0, overviewScroll);
  }
  followedLink = false;
}

// A link goes to its section, and the back button to where the reader was.
let followedLink = false;
addEventListener("click", (event) => (followedLink = Boolean(event.target.closest("a"))));
addEventListener("hashchange", navigate);
navigate();
loadIndex()
  .then(scriptList, (error) => h("p.fault", error.message))
  .then((list) => document.getElementById("script-list").replaceChildren(list));

// Sorting and tabs, for the tables that the page was written with.

function sortBy(table, heading) {
  const keyOf = (row) => row.cells[heading.cellIndex].dataset.sort ?? row.cells[heading.cellIndex].textContent;
  const numeric = heading.classList.contains("number");
  const first = heading.dataset.first ?? (numeric ? "descending" : "ascending");
  const second = first === "ascending" ? "descending" : "ascending";
  const order = heading.getAttribute("aria-sort") === first ? second : first;
  for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
  const compare = numeric ? (a, b) => a - b : (a, b) => a.localeCompare(b, undefined, { numeric: true });
  const sign = order === "ascending" ? 1 : -1;
  const rows = [...table.tBodies[0].rows].map((row) => [keyOf(row), row]);
  // What has no score stays last, either way.
  rows.sort(([a], [b]) => (a === "") - (b === "") || sign * compare(a, b));
  table.tBodies[0].append(...rows.map(([, row]) => row));
}

for (const heading of document.querySelectorAll("table.sortable thead th")) {
  heading.append(h("button", ...heading.childNodes));
  heading.addEventListener("click", () => sortBy(heading.closest("table"), heading));
}

for (const tabbed of document.querySelectorAll(".tabbed")) {
  const buttons = [...tabbed.querySelectorAll(".tabs button")];
  const panes = tabbed.querySelectorAll(".pane");
  const folds = (pane) => [...pane.querySelectorAll("details")];
  for (const chosen of buttons) {
    chosen.addEventListener("click", () => {
      const open = folds(tabbed.querySelector(".pane:not([hidden])")).map((fold) => fold.open);
      buttons.forEach((button, place) => {
        button.setAttribute("aria-pressed", button === chosen);
        panes[place].hidden = button !== chosen;
        folds(panes[place]).forEach((fold, at) => (fold.open = open[at]));
      });
    });
  }
}

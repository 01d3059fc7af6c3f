"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const value = (id) => document.getElementById(id).value.trim().toLowerCase();

function filterChecks(section, text, outcome) {
  const active = Boolean(text || outcome);
  for (const check of all(".check", section)) {
    const named = check.querySelector("code").textContent.toLowerCase().includes(text);
    check.hidden = !named || (outcome !== "" && check.dataset.outcome !== outcome);
  }
  for (const group of all(".function, .cell", section)) {
    const matches = all(".check:not([hidden])", group).length;
    group.hidden = active && !matches;
    // Opening thousands of matches at once would bury the page.
    if (active) group.open = group.matches(".cell") || matches <= 10;
    else if (section.dataset.filtered) group.open = false;
  }
  section.dataset.filtered = active ? "yes" : "";
  return !active || section.querySelector(".cell:not([hidden])") !== null;
}

function filter() {
  for (const row of all("#grid tbody tr")) {
    const section = document.getElementById(row.dataset.section);
    const named = row.cells[0].textContent.toLowerCase().includes(value("platform"));
    const inStatus = ["", row.dataset.status].includes(value("status"));
    const hasChecks = filterChecks(section, value("check"), value("outcome"));
    row.hidden = section.hidden = !(named && inStatus && hasChecks);
  }
  document.getElementById("nothing").hidden = all("#grid tbody tr:not([hidden])").length > 0;
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  const cell = target.closest(".cell");
  if (cell) {
    cell.hidden = false;
    cell.open = true;
  }
  target.scrollIntoView();
}

// The page may be read long after it was built.
const staleDays = Number(document.querySelector("main").dataset.staleDays);
for (const mark of all(".stale")) {
  const days = Math.floor((Date.now() - Date.parse(mark.dataset.since)) / 86400000);
  if (days > staleDays) mark.hidden = false;
}

document.getElementById("filters").hidden = false;
document.getElementById("filters").addEventListener("input", filter);
document.getElementById("grid").addEventListener("click", (event) => {
  // A second click on one link changes no hash.
  const link = event.target.closest("a");
  if (link && link.hash === location.hash) reveal(link.hash);
});
addEventListener("hashchange", () => reveal(location.hash));
reveal(location.hash);

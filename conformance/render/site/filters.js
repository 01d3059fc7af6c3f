"use strict";
// The filters, whose state is the address's query, and the counts that follow them.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const FIELDS = ["platform", "status", "check", "outcome"];
// On a first page whose details are in further files: their name, with {} for the platform.
const platformPage = document.querySelector("main").dataset.platformPage;
const typed = (id) => byId(id).value.trim().toLowerCase();
const filtersChecks = () => Boolean(typed("check") || typed("outcome"));

function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

function checkMatcher() {
  const [text, wanted] = [typed("check"), typed("outcome")];
  const outcomes = wanted === "failed" ? ["failed", "crashed", "timed-out"] : [wanted];
  return (id, outcome) => (!wanted || outcomes.includes(outcome)) && id.toLowerCase().includes(text);
}

const checkId = (check) =>
  `${check.closest(".cell").dataset.feature}/${check.querySelector("code").textContent}`;

// Puts `text` in the place of what the page was built with, or with no text puts that back.
function recount(element, text) {
  if (!element) return;
  element.dataset.built ??= element.textContent;
  element.textContent = text ? text(element.dataset.built) : element.dataset.built;
}

function tally(checks, total) {
  const counts = new Map();
  for (const { dataset } of checks) counts.set(dataset.outcome, (counts.get(dataset.outcome) ?? 0) + 1);
  const parts = [...counts].map(([outcome, count]) => `${count} ${outcome.replace("-", " ")}`);
  return `${checks.length} of ${total} match: ${parts.join(", ")}`;
}

// A replaced stack's failures are in no count of the grid, so they are left as they are.
function filterSection(section) {
  const [active, matches] = [filtersChecks(), checkMatcher()];
  if (!active && !section.dataset.filtered) return;
  section.dataset.filtered = active ? "yes" : "";
  const own = (selector) => all(selector, section).filter((each) => !each.closest(".history"));
  for (const check of own(".check")) check.hidden = !matches(checkId(check), check.dataset.outcome);
  for (const group of own(".untried, .cell, .cause, .others, .list")) {
    const checks = all(".check", group);
    const shown = checks.filter((check) => !check.hidden);
    group.hidden = active && !shown.length;
    group.dataset.wasOpen ||= String(group.open);
    // Opening thousands of matches at once would bury the page.
    if (active) group.open = group.matches(".untried, .cell, .others") || shown.length <= 10;
    else [group.open, group.dataset.wasOpen] = [group.dataset.wasOpen === "true", ""];
    const part = (name) => group.querySelector(`:scope > summary > .${name}`);
    recount(part("tally"), active && (() => tally(shown, checks.length)));
    recount(part("count"), active && ((built) => `${shown.length} of ${built}`));
  }
  for (const label of own(".causes")) {
    const shown = all(".cause:not([hidden])", label.closest(".cell")).length;
    recount(label, active && ((built) => `${shown} of ${built}`));
  }
}

function matchesIn(anchor) {
  if (!platformPage) return all(".check:not([hidden])", byId(anchor)).length;
  const { outcomes, lists, cells } = window.storedOutcomes;
  if (!Object.hasOwn(cells, anchor)) return 0;
  const [[list, digits], matches] = [cells[anchor], checkMatcher()];
  return lists[list].filter((id, index) => matches(id, outcomes[digits[index]])).length;
}

// The first page asks for the outcomes only once a filter needs them.
function loadOutcomes() {
  if (byId("outcomes")) return;
  const script = Object.assign(document.createElement("script"), { id: "outcomes", src: "checks.js" });
  script.onload = applyFilters;
  script.onerror = () => notify("Checks are not filtered: found no checks.js beside this page.");
  document.head.append(script);
}

let appliedQuery = null;
function applyFilters() {
  appliedQuery = location.search;
  const lacksOutcomes = platformPage && filtersChecks() && !window.storedOutcomes;
  if (lacksOutcomes) loadOutcomes();
  const counting = filtersChecks() && !lacksOutcomes;
  for (const row of all("#grid tbody tr")) {
    const section = byId(row.dataset.section);
    if (section) filterSection(section);
    for (const link of all(".feature a", row)) {
      if (counting) link.dataset.matches = matchesIn(link.hash.slice(1));
      else delete link.dataset.matches;
    }
    const named = row.cells[0].textContent.toLowerCase().includes(typed("platform"));
    const inStatus = ["", row.dataset.status].includes(typed("status"));
    const hasChecks = !counting || row.querySelector('[data-matches]:not([data-matches="0"])');
    row.hidden = !(named && inStatus && hasChecks);
    if (section) section.hidden = row.hidden;
  }
  // What is asked for by name is shown, even if it has no evidence.
  const asked = Boolean(typed("platform") || typed("status") === "not-run" || counting);
  byId("grid").classList.toggle("asked", asked);
  for (const cell of all("#grid .empty:is(th, td)")) {
    const column = `td:nth-child(${cell.cellIndex + 1}) [data-matches]:not([data-matches="0"])`;
    cell.classList.toggle("matched", counting && byId("grid").querySelector(column) !== null);
  }
  for (const item of all("#summary [data-status]")) {
    const rows = all(`#grid tr[data-status="${item.dataset.status}"]:not(.idle)`);
    const shown = rows.filter((row) => !row.hidden).length;
    recount(item.querySelector("b"), shown < rows.length && ((built) => `${shown} of ${built}`));
  }
  byId("nothing").hidden = all("#grid tbody tr").some(isShown);
  for (const link of all(platformPage ? "#grid a" : "#home")) link.search = carriedQuery();
  setTabStop(firstStop());
  fitFrame();
}

const isShown = (element) => element.getClientRects().length > 0;

// The filters on checks go along to another page. Those on rows would hide what was chosen.
function carriedQuery() {
  const pairs = ["check", "outcome"].map((id) => [id, byId(id).value]);
  return new URLSearchParams(pairs.filter(([, value]) => value)).toString();
}

function readFilters() {
  const query = new URLSearchParams(location.search);
  for (const id of FIELDS) byId(id).value = query.get(id) ?? "";
  byId("empty").checked = query.has("empty");
  applyFilters();
}

// Typing in one field is one step for Back, however many letters it takes.
let typingIn = null;
function storeFilters(field) {
  const address = new URL(location);
  const values = [...FIELDS.map((id) => [id, byId(id).value]), ["empty", byId("empty").checked && "1"]];
  for (const [id, value] of values) {
    if (value) address.searchParams.set(id, value);
    else address.searchParams.delete(id);
  }
  if (field) address.hash = "";
  history[field && field !== typingIn ? "pushState" : "replaceState"](null, "", address);
  typingIn = field?.type === "search" ? field : null;
  applyFilters();
}

function clearFilters() {
  for (const id of FIELDS) byId(id).value = "";
  storeFilters(null);
}

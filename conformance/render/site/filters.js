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

const checkName = (check) => check.querySelector("code").textContent;
const checkId = (check) => `${check.closest(".cell").dataset.feature}/${checkName(check)}`;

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

// A cause's commands are its example's. If the filters exclude that check, another takes its place.
function chooseExample(cause) {
  cause.querySelector(".substitute")?.remove();
  const [example, shown] = [cause.querySelector(".example"), all(".check:not([hidden])", cause)];
  example.hidden = !shown.some((check) => checkName(check) === example.dataset.name);
  if (!example.hidden || !shown.length) return;
  const substitute = Object.assign(document.createElement("div"), { className: "example substitute" });
  const account = all(":scope > :not(summary)", shown[0]);
  substitute.append(...[example.firstElementChild, ...account].map((part) => part.cloneNode(true)));
  substitute.querySelector("code").textContent = checkName(shown[0]);
  example.after(substitute);
}

function filterSection(section) {
  const [active, matches] = [filtersChecks(), checkMatcher()];
  if (!active && !section.dataset.filtered) return;
  section.dataset.filtered = active ? "yes" : "";
  // These belong to no check of the grid.
  for (const part of all(":scope > :is(.history, .logs, .bench)", section)) part.hidden = active;
  const own = (selector) => all(selector, section).filter((each) => !each.closest(".history"));
  for (const check of own(".check")) check.hidden = !matches(checkId(check), check.dataset.outcome);
  for (const curve of own(".plotted")) curve.hidden = !matches(curve.dataset.check, curve.dataset.outcome);
  for (const cause of own(".cause")) chooseExample(cause);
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
    const shown = all(".cause:not([hidden])", label.closest(".cell"));
    recount(label, active && ((built) => `${shown.length} of ${built}`));
    if (active && shown.length) shown[0].open = true;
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
  script.onload = () => [applyFilters(), returnToGrid()];
  script.onerror = () => notify("Checks are not filtered: found no checks.js beside this page.");
  document.head.append(script);
}

// Those of the grid, and those that are listed above it because they have no evidence.
const platformRows = () => all("[data-section]");
const hasStatus = (row, status) => row.dataset.status.split(" ").includes(status);

// A column with no evidence is shown while it has checks that match, and the fold names the others.
function foldColumns(counting) {
  const folded = [];
  for (const heading of all("#grid th.empty")) {
    const cells = all(`#grid .feature:nth-child(${heading.cellIndex + 1})`);
    const hasMatches = (cell) => !cell.closest("[hidden]") && Number(cell.firstChild.dataset.matches);
    const matched = counting && cells.some(hasMatches);
    for (const cell of [heading, ...cells]) cell.classList.toggle("matched", matched);
    if (!matched) folded.push(heading.textContent);
  }
  byId("fold").hidden = byId("frame").hidden || !folded.length;
  byId("fold").querySelector(".folded").textContent = `${folded.length} column${folded.length > 1 ? "s" : ""}`;
  byId("fold").querySelector("small").textContent = folded.join(", ");
}

let appliedQuery = null;
function applyFilters() {
  appliedQuery = location.search;
  const lacksOutcomes = platformPage && filtersChecks() && !window.storedOutcomes;
  if (lacksOutcomes) loadOutcomes();
  const counting = filtersChecks() && !lacksOutcomes;
  for (const row of platformRows()) {
    const section = byId(row.dataset.section);
    if (section) filterSection(section);
    for (const link of all(".feature a", row)) {
      if (counting) link.dataset.matches = matchesIn(link.hash.slice(1));
      else delete link.dataset.matches;
    }
    const names = row.dataset.names.toLowerCase();
    const named = typed("platform").split(/\s+/).every((word) => names.includes(word));
    const inStatus = !typed("status") || hasStatus(row, typed("status"));
    const hasChecks = !counting || row.querySelector('[data-matches]:not([data-matches="0"])');
    row.hidden = !(named && inStatus && hasChecks);
    if (section) section.hidden = row.hidden;
  }
  const hasRows = (within) => within.querySelector("[data-section]:not([hidden])") !== null;
  for (const group of all("#frame, .reason")) group.hidden = !hasRows(group);
  byId("nothing").hidden = hasRows(document);
  byId("clear").hidden = !FIELDS.some(typed);
  document.querySelector("main").classList.toggle("asked", Boolean(typed("platform")));
  foldColumns(counting);
  for (const item of all("#summary [data-status]")) {
    const rows = platformRows().filter((row) => hasStatus(row, item.dataset.status));
    const shown = rows.filter((row) => !row.hidden).length;
    recount(item.querySelector("b"), shown < rows.length && ((built) => `${shown} of ${built}`));
    item.firstChild.setAttribute("aria-pressed", typed("status") === item.dataset.status);
  }
  for (const link of all(platformPage ? "[data-section] a" : "#home")) link.search = carriedQuery();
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

function clearFilters(button) {
  for (const id of FIELDS) byId(id).value = "";
  storeFilters(button);
}

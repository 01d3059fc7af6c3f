// Links, copy buttons and stale marks, and what starts the other two scripts.
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

// What an anchor names, and whether that is exact. A check has no id, and is found by its name.
function locate(anchor) {
  if (byId(anchor)) return [byId(anchor), true];
  const [, row, feature, kind, name] = anchor.match(/^([^:]*):([^:/]*)([:/]?)(.*)$/s) ?? [];
  const cell = byId(`${row}:${feature}`)?.closest(".cell");
  const isNamed = (check) => checkName(check) === name;
  const part = cell && (kind === "/" ? all(".check", cell).find(isNamed) : byId(`${cell.id}:${name}`));
  return [part ?? cell ?? byId(`${platformOf(anchor)}:`), Boolean(part)];
}

const platformOf = (anchor) => anchor.split(/[/:@]/)[0];

function reveal() {
  const anchor = decoded(location.hash.slice(1));
  notify("");
  for (const each of all(".chosen")) each.classList.remove("chosen");
  if (returnToGrid() || !anchor) return;
  if (anchor === "grid") return (tabStop() ?? byId("platform")).focus();
  const platform = platformOf(anchor);
  const isListed = platformRows().some((row) => row.dataset.platform === platform);
  if (platformPage && isListed && !byId(anchor)) {
    const query = carriedQuery();
    return location.replace(platformPage.replace("{}", platform) + (query && `?${query}`) + location.hash);
  }
  const [found, isExact] = locate(anchor);
  if (!isExact) notify(`The evidence on this page has no ${anchor}. It may be of an earlier build.`);
  if (!found) return;
  // An empty span stands for the second anchor of a cell or a section.
  const target = found.matches("span") ? found.closest(".cell, section") : found;
  if (target.closest("[hidden]")) clearFilters();
  for (let each = target; each; each = each.parentElement) if (each.matches("details")) each.open = true;
  if (target.matches(".stack")) for (const cell of all(".cell", target)) cell.open = true;
  target.classList.add("chosen");
  target.scrollIntoView();
  const start = target.querySelector(":scope > summary") ?? target;
  if (start === target) target.tabIndex = -1;
  start.focus({ preventScroll: true });
}

function linkChecks(list) {
  for (const check of all(".check", list)) {
    const name = check.querySelector("code");
    const encoded = encodeURIComponent(name.textContent).replace(/%(3D|5B|5D|2C)/g, decoded);
    const href = `#${check.closest(".cell").id}/${encoded}`;
    const link = Object.assign(document.createElement("a"), { className: "link", href, textContent: "link" });
    link.setAttribute("aria-label", "Link to this check");
    (check.querySelector("i") ?? name).after(link);
  }
  list.classList.add("linked");
}

async function copy(button) {
  const source = button.previousElementSibling;
  let done = true;
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    // A page on plain http, as in a lab, has no navigator.clipboard.
    getSelection().selectAllChildren(source);
    done = document.execCommand("copy");
  }
  button.textContent = done ? "Copied" : "Selected";
  setTimeout(() => (button.textContent = "Copy"), 2000);
}

// The page may be read long after it was built.
const staleDays = Number(document.querySelector("main").dataset.staleDays);
for (const mark of all(".stale")) {
  const days = Math.floor((Date.now() - Date.parse(mark.dataset.since)) / 86400000);
  if (days > staleDays) mark.hidden = false;
}

document.body.classList.add("scripted");
byId("filters").hidden = false;
for (const id of ["filters", "empty"]) byId(id).addEventListener("input", ({ target }) => storeFilters(target));
byId("filters").addEventListener("focusout", () => (typingIn = null));
for (const item of all("#summary [data-status]")) {
  item.addEventListener("click", () => {
    byId("status").value = typed("status") === item.dataset.status ? "" : item.dataset.status;
    storeFilters(byId("status"));
  });
}
byId("clear").addEventListener("click", () => {
  clearFilters(byId("clear"));
  byId("platform").focus();
});
byId("notice").addEventListener("click", () => notify(""));
addEventListener("toggle", ({ target }) => target.matches(".list[open]:not(.linked)") && linkChecks(target), true);
addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  // A second click on one link changes no hash.
  else if (target.closest("a")?.href === location.href) setTimeout(reveal);
});
addEventListener("popstate", () => {
  typingIn = null;
  if (location.search !== appliedQuery) readFilters();
});
addEventListener("hashchange", reveal);
readFilters();
reveal();
// After a reload the browser scrolls to where the reader was, in a page that had other parts open.
addEventListener("pageshow", ({ persisted }) => !persisted && (location.hash || history.state) && setTimeout(reveal));

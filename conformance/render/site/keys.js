// The grid is one stop for Tab, and the arrow keys move within it.
const gridRows = () => all("#grid tbody").filter(isShown);
const linksOf = (row) => all("a", row).filter(isShown);
const tabStop = () => document.querySelector('#grid [tabindex="0"]');

function setTabStop(link) {
  for (const each of all('#grid a:not([tabindex="-1"])')) each.tabIndex = -1;
  if (link) link.tabIndex = 0;
}

// Of the first row: a cell that matches the filters, else one that failed, else its name.
function firstStop() {
  const links = gridRows().slice(0, 1).flatMap(linksOf);
  const wanted = ({ dataset }) => parseInt(dataset.matches ?? dataset.failed);
  return links.find(wanted) ?? links[0];
}

// The headings stay in view as the page scrolls, or as the frame does if the grid is too wide.
function fitFrame() {
  byId("frame").classList.toggle("wide", byId("grid").offsetWidth > byId("frame").offsetWidth);
}

// Puts the reader back on the link that was followed from this entry of the browser's history.
function returnToGrid() {
  const link = all("[data-section] a").find((each) => each.hash === history.state?.followed);
  if (!link) return false;
  byId("frame").scrollTo(...history.state.frame);
  scrollTo(...history.state.page);
  link.focus({ preventScroll: true });
  return true;
}

for (const id of ["grid", "unproven"]) {
  byId(id).addEventListener("click", ({ target }) => {
    const [link, frame] = [target.closest("a"), byId("frame")];
    if (!link) return;
    const place = { followed: link.hash, frame: [frame.scrollLeft, frame.scrollTop], page: [scrollX, scrollY] };
    // A link to the present address adds no entry to come back from.
    history.replaceState(link.href === location.href ? null : place, "");
  });
}
byId("grid").addEventListener("focusin", (event) => setTabStop(event.target));
byId("grid").addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = gridRows();
  const y = rows.indexOf(event.target.closest("tbody"));
  const links = linksOf(rows[y]);
  const x = links.indexOf(event.target);
  const moves = {
    ArrowLeft: [y, x - 1], ArrowRight: [y, x + 1], ArrowUp: [y - 1, x], ArrowDown: [y + 1, x],
    PageUp: [y - 10, x], PageDown: [y + 10, x], Home: [y, 0], End: [y, links.length],
  };
  if (!Object.hasOwn(moves, event.key)) return;
  event.preventDefault();
  const nearest = (list, index) => list[Math.max(0, Math.min(index, list.length - 1))];
  const [row, column] = moves[event.key];
  const next = nearest(linksOf(nearest(rows, row)), column);
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
});
byId("filters").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.type !== "search") return;
  event.preventDefault();
  (firstStop() ?? all("#unproven a").find(isShown))?.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.type === "search") return;
  event.preventDefault();
  byId("platform").focus();
  byId("platform").select();
});
addEventListener("resize", fitFrame);

// The grid is one stop for Tab, and the arrow keys move within it.
const gridRows = () => all("#grid tbody tr").filter(isShown);
const linksOf = (row) => all("a", row).filter(isShown);
const tabStop = () => document.querySelector('#grid [tabindex="0"]');

function setTabStop(link) {
  for (const each of all('#grid a:not([tabindex="-1"])')) each.tabIndex = -1;
  if (link) link.tabIndex = 0;
}

// Of the first row: a cell that matches the filters, else one that failed, else its name.
function firstStop() {
  const links = gridRows().slice(0, 1).flatMap(linksOf);
  const wanted = ({ dataset }) => Number(dataset.matches ?? dataset.failed);
  return links.find(wanted) ?? links[0];
}

// The headings stay in view as the page scrolls, or as the frame does if the grid is too wide.
function fitFrame() {
  byId("frame").classList.toggle("wide", byId("grid").offsetWidth > byId("frame").offsetWidth);
}

byId("grid").addEventListener("focusin", (event) => setTabStop(event.target));
byId("grid").addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = gridRows();
  const y = rows.indexOf(event.target.closest("tr"));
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
  firstStop()?.focus();
});
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.type === "search") return;
  event.preventDefault();
  byId("platform").focus();
  byId("platform").select();
});
addEventListener("resize", fitFrame);

// Sets each row of a table that is too wide for its place as a block of labelled cells, so that no value lies off the
// edge. The report holds this script too, so it imports nothing. The look is in stacked_tables.css.
const fitTables = (() => {
  const LONG = 24; // characters; a column with such a cell gets a line of its own
  const needs = new WeakMap(); // the width of each stacked table when it last stood in columns

  function room({ parentElement: parent }) {
    const { paddingLeft, paddingRight } = getComputedStyle(parent);
    return parent.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  }

  function label(table) {
    const [first, ...others] = table.rows;
    const isHeaded = first && [...first.cells].every((cell) => cell.tagName === "TH" || !cell.textContent.trim());
    const headings = isHeaded ? [...first.cells].flatMap((cell) => Array(cell.colSpan).fill(cell.textContent.trim())) : [];
    const rows = isHeaded ? others : [...table.rows];
    const isPlain = (row) => [...row.cells].every((cell) => cell.colSpan === 1);
    const plain = rows.filter(isPlain);
    const isLong = (cell) => (cell.querySelector(".value") ?? cell).textContent.trim().length > LONG;
    const long = new Set(plain.flatMap((row) => [...row.cells].filter(isLong).map((cell) => cell.cellIndex)));
    if (isHeaded) first.classList.add("headings");
    for (const row of rows) row.classList.toggle("spanning", !isPlain(row));
    for (const cell of plain.flatMap((row) => [...row.cells])) {
      if (cell.tagName === "TD" && headings[cell.cellIndex]) cell.dataset.heading ??= headings[cell.cellIndex];
      cell.classList.toggle("long", long.has(cell.cellIndex));
    }
  }

  // All are measured before any is changed, since each change costs a layout of the whole page.
  function fit() {
    const tables = [...document.querySelectorAll('main table:not([role="grid"])')].filter((table) => table.offsetWidth);
    const roomy = tables.filter((table) => needs.get(table) <= room(table));
    for (const table of roomy) {
      needs.delete(table);
      table.classList.remove("stacked");
    }
    const wide = tables.filter((table) => !needs.has(table) && table.offsetWidth > room(table) + 1);
    for (const table of wide) needs.set(table, table.offsetWidth);
    for (const table of tables.filter((one) => needs.has(one))) {
      label(table);
      table.classList.add("stacked");
    }
  }

  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.querySelector("main"));
  return fit;
})();

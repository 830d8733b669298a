// Draws a table, or the values behind a check, as a grid, and keeps the page on the cell that is selected.
// The item holds all that a cell shows, so moving among the cells asks the server nothing.
import { clamp, counted, fill, part, tag } from "./dom.js";
import { button, heading, said } from "./item_panel.js";
import * as viewer from "./page_viewer.js";

const [frame, table, detail] = [part("#grid-frame"), part("#grid"), part("#grid-cell")];
const SIGNS = { rest: ["?", "doubtful"], alone: ["!", "needs its own answer"], done: ["✓", "decided"], check: ["≠", "behind a failed check"] };
const MOST_LIT = 200;

let item = null;
let cells = []; // in reading order, each with its traits, its `row` and its `column`
let drawn = []; // by row, {source, element}
let at = -1;
const sighted = new Set(); // the identities of the doubtful cells that have been on the screen
const sight = (entries) => entries.forEach(({ isIntersecting, target }) => isIntersecting && sighted.add(Number(target.dataset.identity)));
const lookout = new IntersectionObserver(sight, { threshold: 0.6 });

// Which of these cells have so far been scrolled out of view.
export function unseen(some) {
  sight(lookout.takeRecords());
  return some.filter(({ identity }) => !sighted.has(identity));
}

export const isOn = () => Boolean(item);
export const all = () => cells;
export const isDoubtful = (cell) => cell.state === "rest" || cell.state === "alone";
const width = () => item.grid.columns.length;
const placeOf = ({ marks }) => marks && { ...item.grid.pages[marks.at], ...marks };
const elementOf = (cell) => drawn[cell.row].element.children[cell.column + 1];

// The selected cell as an item of its own, so that the editor, the keys and the outbox treat it as they do any other.
export function selected() {
  const cell = cells[at];
  if (!cell) return null;
  const correction = cell.correction && { ...cell.correction, path: cell.path, prompt: cell.heading };
  const choices = cell.link ? item.grid.links[cell.link] : cell.choices;
  return { ...item, ...cell, kind: "cell", within: item.path, grid: null, correction, choices, places: [placeOf(cell)].filter(Boolean) };
}

export function hide() {
  [item, cells, drawn, at] = [null, [], [], -1];
  frame.hidden = detail.hidden = true;
  part("#review").classList.remove("gridded");
  fill(table);
}

// `wanted` is the path of the cell to select. Drawn again, a grid keeps its cell, its scroll and the page's zoom.
export function show(next, wanted) {
  const isSame = item?.url === next.url && item.path === next.path && String(item.grid.columns) === String(next.grid.columns);
  const before = isSame ? [cells[at]?.identity, at] : null;
  item = next;
  cells = item.grid.rows.flatMap((row, number) => row.cells.map((cell, column) => ({ ...item.grid.traits[cell.traits], ...cell, row: number, column })));
  frame.hidden = detail.hidden = cells.length === 0;
  part("#review").classList.add("gridded");
  draw(isSame);
  const first = cells.findIndex(isDoubtful);
  const kept = before && before[1] >= 0 && cells.findIndex(({ identity }) => identity === before[0]);
  const named = cells.findIndex(({ path }) => path === wanted);
  if (named >= 0) at = named;
  else if (before) at = kept === false ? -1 : kept >= 0 ? kept : Math.min(before[1], cells.length - 1);
  else at = first >= 0 || item.grid.asks_complete ? first : Math.min(0, cells.length - 1);
  showSelected(!isSame);
}

// Only the rows that differ are made again, which at 2,000 rows saves a second after each decision.
function draw(isSame) {
  const { columns, rows } = item.grid;
  if (!isSame || drawn.length !== rows.length) {
    const top = (text, column) => tag("th", { scope: "col", class: cells[column]?.is_numeric && item.kind !== "check" && "numeric" }, text);
    fill(table, tag("thead", {}, tag("tr", {}, top(item.kind === "check" ? "Behind the check" : "Row"), columns.map(top))), tag("tbody"));
    drawn = [];
  }
  if (!isSame) {
    frame.scrollTo(0, 0);
    lookout.disconnect();
    sighted.clear();
  }
  table.ariaLabel = item.heading;
  table.className = item.kind;
  rows.forEach((row, number) => {
    const own = cells.slice(number * width(), (number + 1) * width());
    const source = JSON.stringify([row.label, row.note, own.map(({ text, absence, state }) => [text, absence, state])]);
    if (drawn[number]?.source === source) return;
    const element = tag("tr", {}, tag("th", { scope: "row" }, row.label, row.note && tag("bdi", {}, row.note)), own.map(cellElement));
    if (drawn[number]) drawn[number].element.replaceWith(element);
    else table.tBodies[0].append(element);
    drawn[number] = { source, element };
  });
}

function cellElement(cell) {
  const index = cell.row * width() + cell.column;
  const [sign, meaning] = (item.kind === "check" && cell.state === "check" ? null : SIGNS[cell.state]) ?? [];
  const isEmpty = cell.text == null && cell.is_empty;
  const attributes = { id: `cell-${index}`, "data-do": "cell", "data-with": index, "data-identity": cell.identity };
  const element = tag("td", { ...attributes, class: `${cell.state}${cell.is_numeric ? " numeric" : ""}` },
    sign && tag("b", { role: "img", "aria-label": meaning, title: meaning }, sign),
    isEmpty ? tag("span", { class: "absent", role: "img", "aria-label": cell.absence }, "–") : said(cell));
  if (isDoubtful(cell)) lookout.observe(element);
  return element;
}

// Shows a decision at once, while it is being saved.
export function markSaving(text) {
  const cell = Object.assign(cells[at], { state: "saving", text, absence: "Not in the document", is_empty: true, notes: [], mark: "Saving…" });
  elementOf(cell).replaceWith(cellElement(cell));
  drawn[cell.row].source = null;
}

export function select(index) {
  at = index;
  showSelected(false);
}

export function move([across, down]) {
  if (!cells.length) return;
  if (at < 0) return select(0);
  const { row, column } = cells[at];
  select(clamp(row + down, 0, drawn.length - 1) * width() + clamp(column + across, 0, width() - 1));
}

// The next doubtful cell after the selected one, going round, or -1.
export function nextDoubtful(by = 1) {
  const from = at < 0 && by < 0 ? 0 : at;
  const order = cells.map((_, step) => (from + by * (step + 1) + cells.length) % cells.length);
  return order.find((index) => isDoubtful(cells[index])) ?? -1;
}

function showSelected(isNew) {
  const cell = selected();
  part('[aria-selected="true"]', table)?.removeAttribute("aria-selected");
  part("tr.lit", table)?.classList.remove("lit");
  table.removeAttribute("aria-activedescendant");
  fill(detail, cell ? about(cell) : tag("p", { class: "aside" }, "The page shows where each row begins. An arrow key or a tap selects a cell."));
  fill(part("#actions"), actions(cell));
  fill(part("#rest"), item.kind !== "check" && promise());
  part("#grid-cell").dataset.path = cell?.path ?? "";
  light(cell, isNew);
  if (!cell) return;
  sighted.add(cell.identity);
  elementOf(cell).ariaSelected = "true";
  drawn[cell.row].element.classList.add("lit");
  table.setAttribute("aria-activedescendant", elementOf(cell).id);
  reveal();
}

export function reveal() {
  if (!cells[at]) return;
  frame.style.scrollPadding = `${table.tHead.offsetHeight + 2}px 2px 2px ${item.kind === "check" ? 0 : table.rows[0].cells[0].offsetWidth + 2}px`;
  elementOf(cells[at]).scrollIntoView({ block: "nearest", inline: "nearest" });
}

// The cell is outlined, and the rest of its row is tinted. With none selected, each row's start is, to show a gap.
function light(cell, isNew) {
  const rows = drawn.map((_, row) => cells.slice(row * width(), (row + 1) * width()).filter((one) => one.marks && !one.link && one.state !== "computed"));
  const beside = !cell ? rows.map(([first]) => first).filter(Boolean) : item.kind === "check" ? rows.slice(Math.max(at - MOST_LIT, 0), at + MOST_LIT).flat() : rows[cell.row];
  const tint = (place) => ({ ...place, boxes: place.value_boxes.length ? place.value_boxes : place.boxes, value_boxes: [], span: place.value_span ?? place.span, value_span: null });
  const marked = [
    ...(cell?.places ?? []).map((place) => ({ place, kind: cell.text == null ? "lead" : "" })),
    ...(item.has_lead ? [{ place: item.places[0], kind: "lead" }] : []),
    ...(cell && !cell.link ? cell.choices : []).map(({ place, rival }, index) => ({ place, kind: rival ? "" : "other", label: index < 9 && String(index + 1) })),
    ...beside.filter((one) => one.identity !== cell?.identity).map((one) => ({ place: tint(placeOf(one)), kind: "beside" })),
  ].filter(({ place }) => place);
  const first = marked.find(({ place }) => !cell || place !== item.places[0])?.place;
  if (isNew) viewer.present(item.documents, marked, first, item.opening);
  viewer.follow(marked, first, isNew);
}

// The cells of the selected one's column that wait, as it does, with nothing to go by.
export function blanksBeside() {
  const isBlank = (cell) => cell?.is_blank && isDoubtful(cell) && !item.refusal;
  return isBlank(cells[at]) ? cells.filter((cell) => cell.column === cells[at].column && isBlank(cell)) : [];
}

function about(cell) {
  const offer = (choice, index) => tag("button", { type: "button", class: "choice", "data-do": "choose", "data-with": index },
    tag("span", { class: "said" }, index < 9 && tag("kbd", {}, index + 1), said(choice)), choice.note && tag("span", { class: "note" }, choice.note));
  const [reason, ...notes] = cell.notes;
  const [can, blanks] = [(action) => cell.actions.includes(action), blanksBeside().length];
  return [
    tag("p", { class: "which" }, tag("span", { class: "note" }, cell.heading), said(cell), cell.mark && tag("span", { class: "flag done" }, cell.mark)),
    reason && tag("p", { class: isDoubtful(cell) ? "reason" : "aside" }, reason),
    notes.map((note) => tag("p", { class: "aside" }, note)),
    cell.choices.length > 0 && (!cell.link || isDoubtful(cell)) && tag("div", { class: "offers choices" }, cell.choices.map(offer)),
    tag("p", { class: "row-actions offers" },
      cell.main && button("accept", cell.main.action === "accept" ? "Accept" : "Not there", "A"),
      can("correct") && button("correct", cell.text == null ? "Fill in" : "Correct", "C"),
      can("absent") && cell.main?.action !== "absent" && cell.noun !== "item" && button("absent", "Not there", "N"),
      blanks > 1 && button("column", `None of these ${blanks.toLocaleString("en")}`, "⇧ N", { title: "No empty marked cell of this column is in the document" }),
      cell.addition && button("add", `Add ${cell.noun}`, "I"),
      can("remove") && button("remove", `Remove ${cell.noun}`, "X"),
      button("alone", "Details", "O")),
  ];
}

export const rest = () => cells.filter(({ state }) => state === "rest");
export const asShown = () => ({
  of: `${item?.url} ${item?.path}`,
  when: performance.now(),
  says: item?.reason,
  completes: Boolean(item) && (item.grid.completes || wholeAnswer()?.action === "complete"),
  rest: new Set(rest().map(({ identity }) => identity)),
});
const nothingMissing = () => `no ${item.noun} is missing`;

// What Y does, as {action, text}, or null.
export function wholeAnswer() {
  if (item.refusal) return null;
  if (item.kind === "check") return item.actions.includes("accept") ? { action: "accept", text: "The document says so" } : null;
  if (rest().length) return { action: "accept_rest", text: item.grid.completes ? `Accept the rest; ${nothingMissing()}` : "Accept the rest" };
  return item.grid.asks_complete ? { action: "complete", text: item.actions.includes("add") ? `No ${item.noun} is missing` : "Accept as it is" } : null;
}

// Says in full what Y stands for, as the person signs it.
function promise() {
  const [values, alone] = [rest().filter((cell) => cell.main?.action === "accept").length, cells.filter(({ state }) => state === "alone").length];
  const blanks = rest().length - values;
  const does = [
    values > 0 && `confirms the ${counted(values, "value")} marked “?”`,
    blanks > 0 && `says that the ${counted(blanks, "cell")} marked “?” ${blanks > 1 ? "are" : "is"} not in the document`,
    item.grid.completes && `says that ${nothingMissing()}`,
  ].filter(Boolean);
  const isLeft = rest().length > 0 && item.grid.asks_complete && !item.grid.completes;
  return [
    `${counted(drawn.length, item.noun ?? "row")}. `,
    rest().length > 0 && !item.refusal && `“Accept the rest” ${new Intl.ListFormat("en").format(does)}. `,
    alone > 0 && `${counted(alone, "cell")} marked “!” ${alone > 1 ? "need answers of their own" : "needs an answer of its own"}. `,
    isLeft && `Whether ${nothingMissing().replace("no", "any")} is asked afterwards.`,
  ];
}

function actions(cell) {
  const whole = wholeAnswer();
  return [
    whole && button("rest", whole.text, "Y", { class: "primary" }),
    !cell && item.addition && button("add", `Add ${item.noun}`, "I"),
    cells.some(isDoubtful) && button("doubtful", "Next doubt", "D"),
    button("skip", item.waits ? "Skip" : "Next", "S"),
  ];
}

// What stands above the grid: the table's own doubt, or what the check says with its figures.
export function summary(of) {
  const figures = (some) => tag("dl", { class: "figures" }, some.map(([label, text]) => tag("div", {}, tag("dt", {}, label), tag("dd", {}, tag("bdi", {}, text)))));
  return [
    of.kind === "check" && heading(of.text),
    tag("h1", {}, of.heading, of.mark && tag("span", { class: "flag done" }, of.mark)),
    of.ask && tag("p", { class: "ask" }, of.ask),
    (of.reason || of.refusal) && tag("p", { class: "reason lines", tabindex: 0 }, of.reason, of.reason && of.refusal && "\n", of.refusal),
    of.grid.figures.map(figures),
    tag("p", { id: "rest" }),
    of.notes.map((note) => tag("p", { class: "aside" }, note)),
  ];
}

// The page viewer beside an item: any page of any document of the case, with zoom and rotation.
import { clamp, fill, part, shape, tag } from "./dom.js";
import { load, markedText, marks, picture, rectangle, retryPictures, sizeOf } from "./page_image.js";

export const element = part("#stage");
const tools = part("#tools");
const [chooser, numberBox] = [part("select", tools), part('[type="number"]', tools)];

const EASY_LINE = 13; // pixels

let documents = [];
let places = []; // each {place, kind, label}, on whatever page
let pointed = null;
let opened = null; // the place that the page was last turned to
let cursor = null; // {url, boxes, span}, while the reviewer points by keys
// Under the item on an upright tablet, or in a low window, a whole page would be too small to read or to point at.
const usualFit = () => localStorage.getItem("fit") ?? (element.offsetWidth > 0.9 * innerWidth || innerHeight <= 480 ? "width" : "page");
let fit = null; // "page" or "width"; null after zooming by hand
export let page = null; // {url, document, page, aspect, turn}, and once loaded {words, text, unread}

// Resolves once the page has its words.
export async function loaded() {
  while (!page.words) await learn(page);
}

const here = (place) => place?.document === page.document && place.page === page.page;
export const pageElement = () => part(".leaf", element);

// With nothing to mark, the page that the reviewer has turned to stays, unless the item is about `opening` itself.
export function present(caseDocuments, marked, first, opening, insist) {
  [documents, places, pointed] = [caseDocuments, marked, null];
  // The menu is narrow, and a folder that all the files share would fill it.
  const folder = documents[0]?.name.match(/^.*\//)?.[0] ?? "";
  const shared = documents.every(({ name }) => name.startsWith(folder)) ? folder.length : 0;
  fill(chooser, documents.map(({ id, name }) => tag("option", { value: id }, name.slice(shared))));
  chooser.disabled = documents.length < 2;
  const stays = !first && !insist && page && documents.some(({ url }) => page.url.startsWith(`${url}/`));
  if (!stays) {
    fit = usualFit();
    return open(first ?? opening);
  }
  chooser.value = page.document;
  opened = null;
  redraw();
}

// Other marks in the same case, as a grid's selection moves. There is no crop beside it, so the print must be legible.
export function follow(marked, place, isNew) {
  [places, pointed] = [marked, null];
  if (!place) return redraw();
  const width = parseFloat(pageElement()?.style.width);
  if (isNew) fit = "width";
  open(place);
  if (!page.aspect) return;
  const box = isNew && (place.value_boxes[0] ?? place.boxes[0]);
  const line = box ? Math.min(onScreen(box).height, onScreen(box).width * 2) : EASY_LINE;
  if (line < EASY_LINE / 2) zoom(Math.min((0.8 * EASY_LINE) / line, 3));
  else if (!fit && width) resize(width);
  reveal(place);
}

export function open(place) {
  const { url, document, page: number, aspect, turn } = place;
  const same = page?.url === url && page.turn === turn;
  opened = place;
  chooser.value = document;
  if (!same) draw({ url, document, page: number, aspect, turn });
  else redraw();
  if (fit) fitTo(fit, place);
  else reveal(place);
  if (!same) complete(page, place);
}

function goTo(document, number) {
  draw({ url: `${document.url}/pages/${number}`, document: document.id, page: number });
  complete(page);
}

function complete(shown, place) {
  learn(shown, place).catch((error) => {
    shown.failure = error.message;
    showProgress();
  });
}

// Says, over the page, that it is on its way or did not come. The picture and the words come apart.
function showProgress() {
  const state = pageElement()?.dataset.picture;
  const failure = page.failure ?? (state === "failed" ? "This page’s picture could not be loaded." : null);
  const isLoading = !failure && (!pageElement() || state === "loading");
  const text = failure ?? (isLoading ? "Loading the page…" : "");
  const notice = part("#page-state");
  if (part("p", notice).textContent !== text) Object.assign(part("p", notice), { textContent: text, className: isLoading ? "waiting" : "" });
  part("button", notice).hidden = !failure;
}

async function learn(shown, place) {
  const known = await load(shown);
  if (shown !== page) return;
  const drawn = Boolean(shown.aspect || shown.words);
  Object.assign(page, { ...known, turn: shown.turn ?? known.turn, failure: null });
  if (!drawn) {
    draw(page);
    fitTo(fit ?? "page", place);
  }
  element.toggleAttribute("data-words", true);
  part("#unread").textContent = known.unread ?? "";
  showProgress();
  const { url, pages } = documents.find(({ id }) => id === page.document);
  if (page.page < pages) load({ url: `${url}/pages/${page.page + 1}`, aspect: page.aspect });
}

function draw(next) {
  page = next;
  element.toggleAttribute("data-words", Boolean(page.words));
  const { pages } = documents.find(({ id }) => id === page.document);
  [chooser.value, numberBox.value, numberBox.max] = [page.document, page.page, pages];
  part(".pages", tools).textContent = `of ${pages}`;
  part(".paging", tools).hidden = pages < 2 && documents.length < 2;
  part(".zooms", tools).hidden = page.text != null;
  part("#unread").textContent = "";
  if (page.aspect) {
    const layers = [shape("g", { class: "marks" }), shape("g", { class: "drawing" })];
    fill(element, picture(page, { class: "leaf", "aria-label": `Page ${page.page}` }, layers));
  } else fill(element, page.text != null && tag("div", { class: "leaf text", dir: "auto" }));
  showProgress();
  redraw();
}

function redraw() {
  if (!pageElement()) return;
  const shown = (pointed ? [{ place: pointed, kind: "pointed" }] : places).filter(({ place }) => here(place));
  const own = cursor?.url === page.url ? cursor : null;
  if (page.aspect) {
    fill(part(".marks", element), shown.toReversed().map(({ place, kind, label }) => [marks(place, kind), label && badge(place, label)]),
      own?.boxes.map((box) => rectangle(page.aspect, box, "cursor", own.span ? 0.25 : 0)));
    return;
  }
  const spans = shown.flatMap(({ place, kind }) => [
    { span: place.span, kind: `quoted ${kind}` },
    { span: place.value_span, kind: `stated ${kind}` },
  ]);
  fill(pageElement(), markedText(page.text, [...spans, { span: own?.span, kind: "cursor" }].filter(({ span }) => span)));
}

// The key that chooses a place, beside it on the page and upright however the page is turned.
function badge(place, label) {
  const box = place.value_boxes.at(-1) ?? place.boxes.at(-1);
  if (!box) return null;
  const [width, height] = sizeOf(page.aspect, 0);
  const [x0, y0, x1, y1] = box.map((edge, index) => edge * (index % 2 ? height : width));
  const [x, y] = [[x1, (y0 + y1) / 2], [(x0 + x1) / 2, y1], [x0, (y0 + y1) / 2], [(x0 + x1) / 2, y0]][page.turn];
  return shape("g", { class: "badge", transform: `translate(${x} ${y}) rotate(${90 * page.turn})` },
    shape("g", {}, shape("circle", { cx: 13, r: 8 }), shape("text", { x: 13, y: 4 }, label)));
}

// What the reviewer has just pointed at or typed takes the place of the item's own marks.
export function point(place, follow) {
  pointed = place;
  if (place && follow && !here(place)) return open(place);
  redraw();
  if (place && follow) reveal(place);
}

// A place that was searched for, among the item's own marks.
export function visit(place) {
  places = [...places.filter(({ kind }) => kind !== "found"), { place, kind: "found" }];
  pointed = null;
  open(place);
  load(place).then(() => here(place) && (enlarge(), reveal(place)), () => {}); // `open` reports a failure
}

export function showCursor(marked) {
  cursor = marked && { ...marked, url: page.url };
  redraw();
}

// What was last pointed at, typed, found or shown on this page, or else the item's own first mark there.
export const latestMark = () => [pointed, opened].find(here) ?? firstHere();

export function sketch(boxes, kind) {
  if (page?.aspect) fill(part(".drawing", element), boxes.map((box) => rectangle(page.aspect, box, kind)));
}

export function onPage({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(part("g", pageElement()).getScreenCTM().inverse());
  const [width, height] = sizeOf(page.aspect, 0);
  return [clamp(x / width, 0, 1), clamp(y / height, 0, 1)];
}

export const between = ([ax, ay], [bx, by]) => [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];

export function onScreen(box) {
  const [matrix, [width, height]] = [part("g", pageElement()).getScreenCTM(), sizeOf(page.aspect, 0)];
  const corners = [box.slice(0, 2), box.slice(2)].map(([x, y]) => new DOMPoint(x * width, y * height).matrixTransform(matrix));
  const [left, top, right, bottom] = between(...corners.map(({ x, y }) => [x, y]));
  return new DOMRect(left, top, right - left, bottom - top);
}

function reveal(place) {
  if (!place || !pageElement()) return;
  const box = page.aspect && (place.value_boxes[0] ?? place.boxes[0]);
  const at = box ? onScreen(box) : textMark(place)?.getBoundingClientRect();
  if (at) scrollTo(at);
}

export function scrollTo(at) {
  const frame = element.getBoundingClientRect();
  const off = (low, high, from, to) => (low < from + 24 || high > to - 24 ? (low + high - from - to) / 2 : 0);
  element.scrollBy(off(at.left, at.right, frame.left, frame.right), off(at.top, at.bottom, frame.top, frame.bottom));
}

function textMark(place) {
  if (page.aspect || !place.span) return null;
  let passed = 0;
  return [...pageElement().childNodes].find((node) => (passed += [...node.textContent].length) > place.span[0] && node.tagName);
}

function resize(width) {
  pageElement().style.width = `${width}px`;
  pageElement().style.setProperty("--unit", sizeOf(page.aspect, page.turn)[0] / width);
}

function fitTo(to, place) {
  fit = to;
  part('[data-do="fit"] span', tools).textContent = to === "page" ? "Fit width" : "Whole page";
  if (page.aspect) {
    const [width, height] = sizeOf(page.aspect, page.turn);
    const across = element.offsetWidth - 32;
    resize(to === "width" ? across : Math.min(across, ((element.offsetHeight - 18) * width) / height));
  }
  reveal(place);
}

// About a point of the screen, which stays where it is.
export function zoom(by, x, y) {
  if (!page?.aspect) return;
  const [frame, before] = [element.getBoundingClientRect(), pageElement().getBoundingClientRect()];
  const mark = x == null && (part(".cursor", element) ?? part(".found", element) ?? part(".lead", element) ?? part(".stated", element))?.getBoundingClientRect();
  x ??= clamp(mark ? mark.left + mark.width / 2 : frame.left + frame.width / 2, frame.left, frame.right);
  y ??= clamp(mark ? mark.top + mark.height / 2 : frame.top + frame.height / 2, frame.top, frame.bottom);
  fit = null;
  resize(clamp(before.width * by, 120, 6000));
  const after = pageElement().getBoundingClientRect();
  const grown = after.width / before.width;
  element.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
}

// Zooms in, about the mark, until the print is easy to read and to point at, or until its lines fill the width.
export function enlarge() {
  if (!page?.words?.length) return;
  const ranked = (measure, share) => page.words.map(({ box }) => measure(box)).sort((a, b) => a - b)[Math.floor(share * (page.words.length - 1))];
  const [width, height] = sizeOf(page.aspect, 0);
  const line = ranked(([x0, y0, x1, y1]) => (page.turn % 2 ? (x1 - x0) * width : (y1 - y0) * height), 0.5);
  const print = [0.02, 0.02, 0.98, 0.98].map((share, side) => ranked((box) => box[side], share));
  const scale = pageElement().getBoundingClientRect().width / sizeOf(page.aspect, page.turn)[0];
  const by = Math.min(EASY_LINE / (line * scale), (0.92 * element.clientWidth) / onScreen(print).width);
  if (by < 1.2) return;
  zoom(by);
  const [at, frame] = [onScreen(print), element.getBoundingClientRect()];
  element.scrollBy((at.left + at.right - frame.left - frame.right) / 2, 0);
}

function step(by) {
  const index = documents.findIndex(({ id }) => id === page.document);
  const [number, neighbour] = [page.page + by, documents[index + by]];
  if (number >= 1 && number <= documents[index].pages) goTo(documents[index], number);
  else if (neighbour) goTo(neighbour, by > 0 ? 1 : neighbour.pages);
}

const firstHere = () => [pointed, ...places.map(({ place }) => place)].find(here);

export const actions = {
  in: () => zoom(1.4),
  out: () => zoom(1 / 1.4),
  fit() {
    fitTo(fit === "page" ? "width" : "page", firstHere());
    localStorage.setItem("fit", fit);
  },
  turn() {
    if (!page.aspect) return;
    draw(Object.assign(page, { turn: (page.turn + 3) % 4 }));
    fitTo(fit ?? "page", firstHere());
  },
  pageBack: () => step(-1),
  pageOn: () => step(1),
  scrollUp: () => element.scrollBy(0, -element.clientHeight / 3),
  scrollDown: () => element.scrollBy(0, element.clientHeight / 3),
};

const chosenDocument = () => documents.find(({ id }) => id === chooser.value);
// Arrow keys change these at once. They keep the focus then, or the Enter that follows would go to the item.
let byKey = false;
for (const control of [chooser, numberBox]) {
  control.addEventListener("pointerdown", () => (byKey = false));
  control.addEventListener("keydown", (event) => {
    byKey = true;
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    control.blur();
  });
  control.addEventListener("change", () => {
    goTo(chosenDocument(), control === chooser ? 1 : clamp(Math.round(Number(numberBox.value)) || 1, 1, chosenDocument().pages));
    if (!byKey) control.blur();
  });
}
element.addEventListener("picture", showProgress);
part("#page-state button").addEventListener("click", () => {
  page.failure = null;
  retryPictures();
  showProgress();
  if (!page.words) complete(page, here(opened) ? opened : null);
});
element.addEventListener("wheel", (event) => {
  if (!event.ctrlKey || !page?.aspect) return; // a pinch on a trackpad arrives with ctrlKey
  event.preventDefault();
  zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), event.clientX, event.clientY);
}, { passive: false });
// A zoomed page keeps its zoom, and its mark comes back into view only when the frame's width changes, as when a phone is turned.
let frameWidth = 0;
new ResizeObserver(() => {
  const isTurned = frameWidth !== element.offsetWidth;
  frameWidth = element.offsetWidth;
  if (!page || !pageElement()) return;
  if (fit) fitTo(fit, firstHere());
  else if (isTurned) reveal(firstHere());
}).observe(element, { box: "border-box" });

// Pointing at the page. A drag that starts on a word selects words, as in any text; one that starts beside the words,
// or with Alt, draws a box. One finger scrolls until a correction is begun, and two fingers always scroll and zoom.
import { part } from "./dom.js";
import * as viewer from "./page_viewer.js";
import { between, onPage } from "./page_viewer.js";

const SLIP = 5; // pixels that a click may move
const fingers = new Map();
let drag = null;
let anchor = null; // the last word clicked, from which a click with Shift selects

function nearest([x, y]) {
  let best = { distance: Infinity };
  (viewer.page.words ?? []).forEach(({ box: [x0, y0, x1, y1] }, index) => {
    const [across, down] = [Math.max(x0 - x, x - x1, 0) * viewer.page.aspect, Math.max(y0 - y, y - y1, 0)];
    const distance = viewer.page.turn % 2 ? Math.hypot(8 * across, down) : Math.hypot(across, 8 * down); // keep to the line
    if (distance < best.distance) best = { distance, index };
  });
  return best;
}

function wordAt(point) {
  const { distance, index } = nearest(point);
  return distance === 0 ? index : null;
}

const run = (from, to) => viewer.page.words.slice(Math.min(from, to), Math.max(from, to) + 1);

function twoFingers(event) {
  const [[ax, ay], [bx, by]] = fingers.values();
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  const [[cx, cy], [dx, dy]] = fingers.values();
  viewer.zoom(Math.hypot(cx - dx, cy - dy) / (Math.hypot(ax - bx, ay - by) || 1), (cx + dx) / 2, (cy + dy) / 2);
  viewer.element.scrollBy((ax + bx - cx - dx) / 2, (ay + by - cy - dy) / 2);
}

function selectedSpan() {
  const selection = getSelection();
  const range = selection.rangeCount && selection.getRangeAt(0);
  if (!range || viewer.page?.aspect || !viewer.pageElement()?.contains(range.commonAncestorContainer) || !range.toString().trim()) return null;
  const before = new Range();
  before.setStart(viewer.pageElement(), 0);
  before.setEnd(range.startContainer, range.startOffset);
  const start = [...before.toString()].length;
  return [start, start + [...range.toString()].length];
}

// `onPoint` gets {document, page} with a `span` or a `box`.
export function watch({ onPoint, correcting }) {
  const { element } = viewer;
  const boxOnly = part('[data-do="box"]');
  const tell = (what) => onPoint({ document: viewer.page.document, page: viewer.page.page, ...what });
  const tellRun = (words) => tell({ span: [words[0].span[0], words.at(-1).span[1]] });

  element.addEventListener("pointerdown", (event) => {
    if (!viewer.page?.aspect || event.button !== 0 || !viewer.pageElement().contains(event.target)) return;
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const [from, boxed] = [onPage(event), event.altKey || boxOnly.ariaPressed === "true"];
    const scrolls = event.pointerType === "touch" && !correcting() && !boxed;
    drag = fingers.size > 1 ? null : { event, from, word: boxed ? null : wordAt(from), scrolls, moved: false, url: viewer.page.url };
    if (!drag) viewer.sketch([]);
  });

  element.addEventListener("pointermove", (event) => {
    if (!viewer.page?.aspect) return;
    if (fingers.size === 2 && fingers.has(event.pointerId)) return twoFingers(event);
    if (!drag) {
      if (event.pointerType === "mouse") viewer.pageElement().classList.toggle("on-word", wordAt(onPage(event)) !== null);
      return;
    }
    const [x, y] = fingers.get(event.pointerId) ?? [event.clientX, event.clientY];
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    drag.moved ||= Math.hypot(event.clientX - drag.event.clientX, event.clientY - drag.event.clientY) > SLIP;
    if (drag.scrolls) element.scrollBy(x - event.clientX, y - event.clientY);
    else if (drag.url !== viewer.page.url) drag = null;
    else if (drag.word === null) viewer.sketch([between(drag.from, onPage(event))], "region");
    else viewer.sketch(run(drag.word, nearest(onPage(event)).index).map(({ box }) => box), "selected");
  });

  element.addEventListener("pointerup", (event) => {
    fingers.delete(event.pointerId);
    const done = drag;
    drag = null;
    if (!done || done.url !== viewer.page.url || (done.scrolls && done.moved)) return;
    viewer.sketch([]);
    if (done.word === null) {
      const box = between(done.from, onPage(event));
      if (done.moved && box[0] < box[2] && box[1] < box[3]) tell({ box });
    } else if (event.shiftKey && anchor?.url === done.url) tellRun(run(anchor.word, done.word));
    else {
      anchor = done;
      tellRun(run(done.word, done.moved ? nearest(onPage(event)).index : done.word));
    }
  });

  element.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    drag = null;
    viewer.sketch([]);
  });
  boxOnly.addEventListener("click", () => (boxOnly.ariaPressed = boxOnly.ariaPressed !== "true"));

  // In a text the browser selects. A finger's selection has no end but a pause, since its handles send no events.
  let [pause, touched] = [null, false];
  const tellSelection = () => {
    const span = selectedSpan();
    if (span) tell({ span });
  };
  element.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"));
  document.addEventListener("mouseup", () => !touched && tellSelection());
  document.addEventListener("selectionchange", () => {
    clearTimeout(pause);
    if (touched) pause = setTimeout(tellSelection, 1200);
  });
}

// Pointing at the page by keys. A cursor moves over the words, or is a box where the machine has read none.
// Directions are those of the screen, so everything is measured there, however the page is turned.
import { clamp, part } from "./dom.js";
import * as viewer from "./page_viewer.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = 0.01; // of a box, in widths of the page
const NEARBY = 300; // words on either side, among which the next line of a text is sought
const FIRST_BOX = [0.4, 0.47, 0.6, 0.53];
const HINTS = {
  words: "Arrow keys go from word to word, and with Shift select several. B makes a box. Enter takes it, Esc goes back.",
  box: "Arrow keys move the box, and with Shift size it. B goes back to words. Enter takes it, Esc goes back.",
  text: "Arrow keys go from word to word, and with Shift select several. Enter takes them, Esc goes back.",
  page: "This page has nothing to show. Enter takes the whole of it, Esc goes back.",
};

let cursor = null; // {url, words, from, to, box}: the words from one index to another, or else a box

export const isOn = () => Boolean(cursor);

export async function start() {
  await viewer.loaded();
  viewer.enlarge();
  place(viewer.latestMark());
  viewer.element.focus({ preventScroll: true });
}

export function stop() {
  if (!cursor) return;
  cursor = null;
  part("#hint").textContent = "";
  viewer.element.blur();
  viewer.showCursor(null);
}

// Moves the cursor to the page that is shown after paging or a search.
export async function follow(mark) {
  await viewer.loaded();
  if (cursor && (mark || cursor.url !== viewer.page.url)) place(mark ?? viewer.latestMark());
}

// A text's words carry `at`, their place in a JavaScript string, beside the server's `span`, which counts characters.
function wordsOf({ words, text }) {
  if (text == null) return words;
  let passed = 0;
  return [...text.matchAll(/(\s*)(\S+)/g)].map(({ index, 1: space, 2: word }) => {
    const start = passed + space.length;
    passed = start + [...word].length;
    return { span: [start, passed], at: index + space.length };
  });
}

function place(mark) {
  const words = wordsOf(viewer.page);
  const [start] = mark?.value_span ?? mark?.span ?? [0];
  const index = Math.max(words.findIndex(({ span }) => span[1] > start), 0);
  cursor = { url: viewer.page.url, words, from: index, to: index, box: null };
  if (!words.length) cursor.box = viewer.page.aspect ? (mark?.boxes[0] ?? FIRST_BOX) : [0, 0, 1, 1];
  show();
}

const selected = () => cursor.words.slice(Math.min(cursor.from, cursor.to), Math.max(cursor.from, cursor.to) + 1);
const spanOf = (words) => [words[0].span[0], words.at(-1).span[1]];

// {document, page} with a `span` or a `box`.
export function pointing() {
  const { document, page } = viewer.page;
  return { document, page, ...(cursor.box ? { box: cursor.box } : { span: spanOf(selected()) }) };
}

function show() {
  const { box, words, to } = cursor;
  part("#hint").textContent = HINTS[viewer.page.aspect ? (box ? "box" : "words") : box ? "page" : "text"];
  viewer.showCursor(box ? { boxes: [box] } : { boxes: selected().map((word) => word.box), span: spanOf(selected()) });
  if (viewer.page.aspect || !box) viewer.scrollTo(rectOf(box ? { box } : words[to]));
}

function rectOf({ box, at }) {
  if (box) return viewer.onScreen(box);
  const [texts, range] = [document.createTreeWalker(viewer.pageElement(), NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode() && at >= texts.currentNode.length) at -= texts.currentNode.length;
  range.setStart(texts.currentNode, at);
  range.setEnd(texts.currentNode, at + 1);
  return range.getBoundingClientRect();
}

// The word of the nearest line above or below that starts most nearly where the cursor's does.
function wordBeyond(down) {
  const { words, to } = cursor;
  const [own, reach] = [rectOf(words[to]), viewer.page.aspect ? words.length : NEARBY];
  const first = Math.max(to - reach, 0);
  const beyond = words.slice(first, to + reach).map((word, index) => {
    const { top, bottom, left } = rectOf(word);
    return { index: first + index, away: (down * (top + bottom - own.top - own.bottom)) / 2, aside: Math.abs(left - own.left) };
  }).filter(({ away }) => away > own.height / 2);
  const line = Math.min(...beyond.map(({ away }) => away)) + own.height / 2;
  return beyond.filter(({ away }) => away <= line).sort((a, b) => a.aside - b.aside)[0]?.index ?? to;
}

function moveBox([right, down], sizing) {
  const [at, frame] = [viewer.onScreen(cursor.box), viewer.pageElement().getBoundingClientRect()];
  const step = STEP * frame.width;
  const along = (by, low, high, least, most) => {
    if (sizing) return [low, clamp(high + by * step, Math.min(low + step, high), most)];
    const shift = clamp(by * step, least - low, most - high);
    return [low + shift, high + shift];
  };
  const [[x0, x1], [y0, y1]] = [along(right, at.left, at.right, frame.left, frame.right), along(down, at.top, at.bottom, frame.top, frame.bottom)];
  cursor.box = viewer.between(viewer.onPage({ clientX: x0, clientY: y0 }), viewer.onPage({ clientX: x1, clientY: y1 }));
}

function toggleBox() {
  const edge = (side) => (side < 2 ? Math.min : Math.max)(...selected().map(({ box }) => box[side]));
  cursor.box = cursor.box ? null : [0, 1, 2, 3].map(edge);
}

// Gives whether the key is one of the cursor's.
export function press({ key, shiftKey }) {
  const direction = DIRECTIONS[key];
  if (key.toLowerCase() === "b") {
    if (viewer.page.aspect && cursor.words.length) toggleBox();
  } else if (!direction) return false;
  else if (!cursor.box) {
    cursor.to = direction[1] ? wordBeyond(direction[1]) : clamp(cursor.to + direction[0], 0, cursor.words.length - 1);
    if (!shiftKey) cursor.from = cursor.to;
  } else if (viewer.page.aspect) moveBox(direction, shiftKey);
  show();
  return true;
}

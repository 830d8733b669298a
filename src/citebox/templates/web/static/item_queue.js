// The review queue in the browser: the items already shown, those put aside for a moment, and the next few.
import { part } from "./dom.js";
import { load } from "./page_image.js";
import { get } from "./server.js";

export const scope = JSON.parse(part("#review").dataset.scope); // the one case that is under review, or null
const keyOf = (item) => JSON.stringify([item.case, item.identity]);

const shown = [];
const waiting = []; // to come back to before the queue goes on
const passed = new Set(); // skipped, and so left for the end
const decidedHere = new Set(); // decided here, while the server may not know it yet
let ahead = [];
let cursor = null;
let latest = 0;
export let current = null;
export let left = 0;

function preload(item) {
  const places = [item.places[0] ?? item.opening, ...item.choices.map(({ place }) => place)];
  for (const place of places.filter(Boolean)) load(place).catch(() => {}); // shown as a failure when its turn comes
  return item;
}

const isNew = (item) => !passed.has(keyOf(item)) && !decidedHere.has(keyOf(item)) && !waiting.some((other) => keyOf(other) === keyOf(item));

async function fetchAfter(after) {
  const query = new URLSearchParams(Object.entries({ case: scope?.id, after }).filter(([, value]) => value));
  return get(`/queue/items?${query}`);
}

// A decision can add to the queue and take from it, and so can other people.
export async function refresh() {
  const [asked, from] = [++latest, cursor];
  const queue = await fetchAfter(from);
  if (asked !== latest) return;
  left = queue.left;
  const start = from === cursor ? 0 : queue.items.findIndex((item) => item.cursor === cursor) + 1;
  if (from === cursor || start) ahead = queue.items.slice(start).map(preload);
}

// From the queue's start, for what has come into it behind the reviewer's back.
async function search(after) {
  for (;;) {
    latest++;
    const queue = await fetchAfter(after);
    left = queue.left;
    ahead = queue.items.filter(isNew).map(preload);
    if (ahead.length || !queue.items.length) return;
    after = queue.items.at(-1).cursor;
  }
}

function put(item) {
  if (current) shown.push(current);
  cursor = item?.cursor ?? cursor;
  return (current = item ?? null);
}

// The next item if it is in hand. Two things wait for the server: a list, which must show the decisions on its items
// before it is called complete, and leaving a dual review's case, which may still need handing in.
export function takeLoaded() {
  if (waiting.length) return waiting[0].stale ? null : put(waiting.shift());
  ahead = ahead.filter((item) => isNew(item) && !(current && keyOf(item) === keyOf(current)));
  const leavesAnswers = current?.stage === "answering" && ahead[0]?.case !== current.case;
  const mayBeOld = ahead[0]?.kind !== "cell" && decidedHere.size > 0;
  return ahead.length && !leavesAnswers && !mayBeOld ? put(ahead.shift()) : null;
}

// For when every decision has been saved.
export async function take() {
  decidedHere.clear();
  while (waiting.length) {
    const item = await unlessGone(waiting[0]);
    waiting.shift();
    if (item) return put(item);
  }
  await search(cursor);
  if (!ahead.length && cursor) await search((cursor = null));
  return put(ahead.shift());
}

export const fetchItem = async ({ url }, path, version = "") =>
  preload(await get(`${url}/item?${new URLSearchParams({ path, version })}`));
const again = (item) => fetchItem(item, item.path, item.version);

// The item as it is now, or null if it was removed or has ceased to apply.
export async function unlessGone(item) {
  try {
    const fresh = await again(item);
    return fresh.applies || !item.applies ? fresh : null;
  } catch (error) {
    if (error.status !== 404) throw error;
    return null;
  }
}

// After a decision that can take other items away, nothing that was loaded before it is shown without asking again.
export function expire() {
  latest++;
  ahead = [];
  for (const item of waiting) item.stale = true;
}

export function visit(item, ...after) {
  if (current && keyOf(current) !== keyOf(item)) waiting.unshift({ ...current, stale: true });
  waiting.unshift(...after);
  const at = waiting.findIndex((other) => keyOf(other) === keyOf(item));
  if (at >= 0) waiting.splice(at, 1);
  return (current = item);
}

export const replace = (item) => (current = item);

export async function back() {
  while (shown.length) {
    try {
      return visit(await again(shown.at(-1)));
    } catch (error) {
      if (error.status !== 404) throw error; // otherwise it was removed
    } finally {
      shown.pop();
    }
  }
  return null;
}

export const pass = () => current && passed.add(keyOf(current));
export function settle() {
  if (current.waits && !decidedHere.has(keyOf(current))) left = Math.max(left - 1, 0);
  decidedHere.add(keyOf(current));
  passed.delete(keyOf(current));
}
export function startOver() {
  passed.clear();
  cursor = null;
}

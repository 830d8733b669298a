// The review queue in the browser: the items already shown, those put aside for a moment, and the next few.
// The server hands out whole cases. This screen holds the one that it shows and at most one more.
import { part } from "./dom.js";
import * as holds from "./holds.js";
import { idle } from "./outbox.js";
import { load } from "./page_image.js";
import { get } from "./server.js";

export const scope = JSON.parse(part("#review").dataset.scope); // the one case that is under review, or null
const caseOf = (item) => (item ? Number(item.url.split("/").at(-1)) : null);
const keyOf = (item) => JSON.stringify([caseOf(item), item.identity]);

const shown = [];
const waiting = []; // to come back to before the queue goes on
const passed = new Set(); // skipped, and so left for the end
const decidedHere = new Set(); // decided here, while the server may not know it yet
let ahead = [];
let cursor = null;
let latest = 0;
let latestCount = 0;
let heldByOthers = { case: null, names: [] };
let finishedByOthers = null; // the item that was on the screen when that came to light
let changed;
export let current = null;
export let count = { left: 0, skipped: 0, held: 0, holders: [] };

export const watch = (given) => (changed = given);
export const holders = () => (current && heldByOthers.case === caseOf(current) ? heldByOthers.names : []);
export const isFinishedByOthers = () => Boolean(current) && current === finishedByOthers;

function preload(item) {
  const places = [item.places[0] ?? item.opening, ...item.choices.map(({ place }) => place)];
  for (const place of places.filter(Boolean)) load(place).catch(() => {}); // shown as a failure when its turn comes
  return item;
}

const isNew = (item) => !passed.has(keyOf(item)) && !decidedHere.has(keyOf(item)) && !waiting.some((other) => keyOf(other) === keyOf(item));

// After going back through several cases, the one to keep is the one that was left.
function nextCase() {
  const isOther = (item) => caseOf(item) !== caseOf(current);
  return caseOf(waiting.findLast(isOther) ?? ahead.find(isOther));
}

const state = (aside, id) => ({ case: id, opened: Boolean(scope), after: cursor?.split("."), next: nextCase(), aside: aside.map((key) => JSON.parse(key)) });

// Says where this screen stands, and learns which cases it has. While a decision is on its way, its case must not be
// given back, so a request that can wait is left out. Another follows once all are saved.
function ask(name, { now = false, takeOver = false } = {}) {
  const asked = name === "items" ? ++latest : null;
  return holds.inTurn(async () => {
    if (!now && !takeOver && (!idle() || (asked && asked !== latest))) return false;
    const inHand = now ? [] : [current, ...waiting].filter(Boolean).map(keyOf);
    const sent = state([...passed, ...inHand], (now && scope?.id) || caseOf(current));
    const known = [...decidedHere];
    const wasAway = current?.waits && (!holds.areSure() || holders().length > 0) && current;
    const reply = await holds.send(name, sent, `now=${now}&take_over=${takeOver}`);
    if (now || asked === latest) {
      for (const key of known) decidedHere.delete(key);
      ahead = reply.items.map(preload);
    }
    ahead = ahead.filter((item) => reply.cases.includes(caseOf(item)));
    heldByOthers = { case: sent.case, names: reply.holders };
    if (wasAway && !reply.holders.length && !reply.cases.includes(sent.case)) finishedByOthers = wasAway;
    if (now) await goOn();
    changed();
    return true;
  });
}

// Within the request's turn, or the next request would still name the case that was left.
async function goOn() {
  if (!ahead.length) await recount();
  put(ahead.shift());
}

async function recount() {
  const asked = ++latestCount;
  const counted = await holds.send("count", state([...passed], scope?.id));
  if (asked !== latestCount || !idle()) return;
  count = counted;
  changed();
}

// If one of these fails, the next item is fetched when it is wanted, and the failure is shown then.
const inBackground = (request) => void request.catch(() => {});

// A decision can add to the queue and take from it, and so can other people.
export async function refresh() {
  await ask("items");
  inBackground(recount());
}

export async function takeOver() {
  await ask("hold", { takeOver: true });
  inBackground(refresh());
}

async function renew() {
  const ready = nextCase();
  await ask("hold");
  if (ready && !nextCase()) await ask("hold"); // someone waits for it, and it has just been dropped
  await recount();
}
holds.keep(renew);

// For an item that the queue did not give, whose case this screen may not hold.
function turnTo(item, place) {
  const isOtherCase = caseOf(item) !== caseOf(current);
  place(item);
  if (isOtherCase) inBackground(refresh());
  return item;
}

function put(item) {
  if (current) shown.push(current);
  cursor = item?.cursor ?? cursor;
  return (current = item ?? null);
}

// The next item if it is in hand. Two things wait for the server: a list, which must show the decisions on its items
// before it is called complete, and leaving a dual review's case, which may still need handing in.
export function takeLoaded() {
  if (waiting.length) return waiting[0].stale ? null : turnTo(waiting.shift(), put);
  ahead = ahead.filter((item) => isNew(item) && !(current && keyOf(item) === keyOf(current)));
  const leavesAnswers = current?.stage === "answering" && ahead[0]?.case !== current.case;
  const mayBeOld = ahead[0]?.kind !== "cell" && decidedHere.size > 0;
  return ahead.length && !leavesAnswers && !mayBeOld && (scope || holds.areSure()) ? put(ahead.shift()) : null;
}

// For when every decision has been saved.
export async function take() {
  decidedHere.clear();
  while (waiting.length) {
    const item = await unlessGone(waiting[0]);
    waiting.shift();
    if (item) return turnTo(item, put);
  }
  await ask("items", { now: true });
  if (current) inBackground(recount());
  return current;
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
  return turnTo(item, replace);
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
  if (current.waits && !decidedHere.has(keyOf(current))) count = { ...count, left: Math.max(count.left - 1, 0) };
  decidedHere.add(keyOf(current));
  passed.delete(keyOf(current));
}
export function startOver() {
  passed.clear();
  cursor = null;
}

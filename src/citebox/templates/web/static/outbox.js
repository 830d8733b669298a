// Decisions go to the server one at a time and in order, each naming its own item, while the reviewer works on.
// A request whose reply never came may have been carried out. Each has a key, so sending it again stores nothing twice.
import { fill, part, tag } from "./dom.js";
import { get, post } from "./server.js";

const troubles = new Map(); // by request
const made = []; // the requests of this window's decisions, for undoing, newest last
let sending = Promise.resolve();
let pending = 0;
let hooks;

export const connect = (given) => (hooks = given);
export const drained = () => sending;
export const idle = () => !pending;
export const unsaved = () => [...troubles.values()].filter((trouble) => trouble.failed).length;
export const troubled = () => troubles.size;

export function say(text, kind = "") {
  Object.assign(part("#saved"), { textContent: text, title: text, className: kind });
}

function showTroubles() {
  fill(part("#failures"), [...troubles].map(([request, trouble]) => {
    const button = (text, then) => tag("button", { type: "button", onclick: () => (dismiss(request), then?.()) }, text);
    return tag("p", { class: "complaint" }, tag("span", {}, trouble.text),
      trouble.retry ? button("Try again", trouble.retry) : button("Open", () => hooks.open(request.item)),
      button("Dismiss"));
  }));
}

function dismiss(request) {
  troubles.delete(request);
  showTroubles();
}

// `crypto.randomUUID` is not there over plain HTTP.
const newRequest = (url, body) => ({ url, body, key: crypto.getRandomValues(new Uint32Array(4)).join("-"), state: "new" });

// Leaves the request "stored", "refused" or "unknown". To be turned away at sign-in says nothing of an earlier try.
async function attempt(request) {
  try {
    const outcome = await post(request.url, request.body, { "Idempotency-Key": request.key });
    request.state = "stored";
    return outcome;
  } catch (error) {
    const refusing = request.state === "unknown" ? [400, 404, 409] : [400, 401, 403, 404, 409, 413];
    request.state = refusing.includes(error.status) ? "refused" : "unknown";
    throw error;
  }
}

function forget(request) {
  if (made.includes(request)) made.splice(made.indexOf(request), 1);
  dismiss(request);
}

// Resolves with the outcome, or with null if the decision is not known to be saved. The same decision again is a retry.
export function send(item, decision) {
  const [url, body] = [`${item.url}/decisions`, { path: item.path, version: item.version, ...decision }];
  const isRetried = (old) => old.state === "unknown" && old.url === url && JSON.stringify(old.body) === JSON.stringify(body);
  return enqueue(made.find(isRetried) ?? { ...newRequest(url, body), item });
}

// A newer decision on an item takes the place of one that failed, unless either adds to a list and both may stand.
function replaces(request, old) {
  const adds = [old, request].some(({ body }) => body.action === "add");
  return old.url === request.url && old.item.identity === request.item.identity && !(adds && old.state === "unknown");
}

function enqueue(request) {
  const { item, body } = request;
  forget(request);
  made.push(request);
  pending++;
  say("Saving…");
  sending = sending.then(async () => {
    const about = `${item.heading} in ${item.case}`;
    const failure = () => (request.state === "unknown" ? "Perhaps not saved" : "Not saved");
    let outcome = null;
    for (const old of troubles.keys()) if (replaces(request, old)) troubles.delete(old);
    try {
      outcome = await attempt(request);
      if (outcome.clash) troubles.set(request, { text: `${about}: ${outcome.clash}` });
      if (outcome.undone) forget(request);
    } catch (error) {
      const retry = request.state === "unknown" && (() => hooks.retried(item, body, enqueue(request)));
      troubles.set(request, { failed: true, retry, text: `${failure()}: ${about}. ${error.message}` });
    }
    pending--;
    showTroubles();
    if (!outcome) say(`${failure()}.`, "refused");
    else if (outcome.undone) say(`That was stored, and has been undone since. ${outcome.said}`, "refused");
    else if (!pending) say(outcome.clash ? "Someone else decided first." : `Saved. ${outcome.said}`, outcome.clash ? "refused" : "done");
    hooks.done(item, outcome);
    return outcome;
  });
  return sending;
}

// Takes back this window's newest decision or, with none, the person's latest in the case `within` or in any. Resolves
// with {outcome}, or with {unsaved}, the item, if that decision was refused. If it fails, the same decision is next.
export async function undo(within, decision = made.at(-1)) {
  await sending;
  if (!decision) made.push((decision = { item: within ?? (await get("/queue/last-decided")), state: "stored" }));
  // Its request may still be on its way, and would then be stored after the undo.
  if (decision.state === "unknown") {
    await attempt(decision).catch((error) => {
      if (decision.state === "unknown") throw new Error(`Not undone. ${error.message}`);
    });
  }
  if (decision.state === "refused") {
    forget(decision);
    return { unsaved: decision.item };
  }
  dismiss(decision);
  const request = (decision.undo ??= newRequest(`${decision.item.url}/undo`, { key: decision.key }));
  dismiss(request);
  try {
    const outcome = await attempt(request);
    forget(decision);
    return { outcome, decided: decision.item };
  } catch (error) {
    if (request.state === "refused") throw new Error(`Not undone. ${error.message}`);
    const about = decision.key ? `${decision.item.heading} in ${decision.item.case}` : "your last decision";
    troubles.set(request, { failed: true, retry: () => hooks.undo(decision), text: `Perhaps not undone: ${about}. ${error.message}` });
    showTroubles();
    throw new Error("Perhaps not undone. U tries the same again.");
  }
}

addEventListener("beforeunload", (event) => (pending || unsaved()) && event.preventDefault());

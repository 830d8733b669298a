// Decisions go to the server one at a time and in order, each naming its own item, while the reviewer works on.
import { fill, part, tag } from "./dom.js";
import { post } from "./server.js";

const troubles = new Set();
const made = []; // for undoing, newest last
let sending = Promise.resolve();
let pending = 0;
let hooks;

export const connect = (given) => (hooks = given);
export const drained = () => sending;
export const idle = () => !pending;
export const unsaved = () => [...troubles].filter((trouble) => trouble.failed).length;
export const troubled = () => troubles.size;
export const lastMade = () => made.pop();

export function say(text, kind = "") {
  Object.assign(part("#saved"), { textContent: text, title: text, className: kind });
}

function showTroubles() {
  fill(part("#failures"), [...troubles].map((trouble) => {
    const button = (text, then) => tag("button", { type: "button", onclick: () => (dismiss(trouble), then?.()) }, text);
    return tag("p", { class: "complaint" }, tag("span", {}, trouble.text),
      trouble.retry && button("Try again", trouble.retry),
      !trouble.retry && button("Open", () => hooks.open(trouble.item)),
      button("Dismiss"));
  }));
}

function dismiss(trouble) {
  troubles.delete(trouble);
  showTroubles();
}

// Resolves with the outcome, or with null if the decision was not saved.
export function send(item, decision) {
  const entry = { item, saved: false };
  made.push(entry);
  pending++;
  say("Saving…");
  sending = sending.then(async () => {
    const about = `${item.heading} in ${item.case}`;
    let outcome = null;
    for (const old of troubles) if (old.item.case === item.case && old.item.identity === item.identity) troubles.delete(old);
    try {
      outcome = await post(`${item.url}/decisions`, { path: item.path, version: item.version, ...decision });
      entry.saved = true;
      if (outcome.clash) troubles.add({ item, text: `${about}: ${outcome.clash}` });
    } catch (error) {
      const retry = (!error.status || error.status >= 500) && (() => send(item, decision).then(() => hooks.retried(item)));
      troubles.add({ item, failed: true, retry, text: `Not saved: ${about}. ${error.message}` });
    }
    pending--;
    showTroubles();
    if (!outcome) say("Not saved.", "refused");
    else if (!pending) say(outcome.clash ? "Someone else decided first." : `Saved. ${outcome.said}`, outcome.clash ? "refused" : "done");
    hooks.done(item, outcome);
    return outcome;
  });
  return sending;
}

addEventListener("beforeunload", (event) => (pending || unsaved()) && event.preventDefault());

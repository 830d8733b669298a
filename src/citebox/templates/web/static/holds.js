// This screen's hold on its cases: said again while someone uses the screen, and ended when the page goes.
import { part } from "./dom.js";
import { csrf, post } from "./server.js";

const EVERY = 10_000;
const IDLE = 8 * 60_000;
const LEFT = "citebox-left-screen";
const { filter, holdSeconds } = part("#review").dataset;

// Never kept for the next page: a duplicated tab would inherit it, and the two would share their cases.
const screen = crypto.getRandomValues(new Uint32Array(4)).join("-");
const replaces = sessionStorage.getItem(LEFT);
sessionStorage.removeItem(LEFT);

let last = Promise.resolve();
let confirmed = 0;
let used = Date.now();

export const send = (name, state, flags = "") => post(`/queue/${name}?${filter}&${flags}`, { screen, replaces, ...state });

// The server gives back whatever a request does not name, so each is made only once the one before is answered.
export function inTurn(request) {
  const turn = last.then(async () => {
    const began = Date.now();
    if (await request()) confirmed = began;
  });
  last = turn.catch(() => {});
  return turn;
}

// False after a sleep or a long pause, when the cases may have gone to someone else.
export const areSure = () => Date.now() - confirmed < holdSeconds * 750;

// One renewal at a time, or they would pile up behind a request that waits for its person to sign in again.
export function keep(request) {
  let renewing = null;
  const renew = () => (renewing ??= request().catch(() => {}).finally(() => (renewing = null)));
  setInterval(() => Date.now() - used < IDLE && renew(), EVERY);
  function notice() {
    const isBack = Date.now() - used > 2 * EVERY && Date.now() - confirmed > 2 * EVERY;
    used = Date.now();
    if (isBack) renew();
  }
  for (const name of ["focus", "keydown", "pointerdown", "pointermove", "wheel"]) addEventListener(name, notice, { capture: true, passive: true });
}

addEventListener("pagehide", () => {
  sessionStorage.setItem(LEFT, screen);
  const headers = { ...csrf, "Content-Type": "application/json" };
  fetch("/queue/leave", { method: "POST", keepalive: true, headers, body: JSON.stringify({ screen }) }).catch(() => {}); // it runs out by itself
});

// A session that ends while a page is open. The page is covered and its requests wait, until the same person has signed
// in again. That is done in another tab, so nothing that was typed or chosen in this one is lost.
import { part } from "./dom.js";

const HEADER = "X-CSRF-Token";
export const csrf = { [HEADER]: part('meta[name="csrf-token"]').content };

const cover = part("#signed-out");
const otherTabs = new BroadcastChannel("session");
const waiting = [];
let signInTab = null;

// Resolves once this page's person is signed in. If citebox does not answer, the request that follows will say so.
export function present() {
  look();
  return new Promise((resolve) => waiting.push(resolve));
}

async function look() {
  let now = null;
  try {
    const response = await fetch("/session", { signal: AbortSignal.timeout(10_000) });
    now = response.status === 401 ? {} : response.ok && (await response.json());
  } catch {
    // unknown, as after any other failure
  }
  if (now && now.name !== cover.dataset.name) {
    part(".someone-else", cover).hidden = !now.name;
    cover.dataset.ended = "true";
    if (!cover.open) cover.showModal();
    return;
  }
  if (now) {
    if (csrf[HEADER] !== now.csrf) document.dispatchEvent(new Event("signedinagain"));
    csrf[HEADER] = now.csrf;
    delete cover.dataset.ended;
    cover.close();
    signInTab?.close();
  }
  if (!cover.open) for (const resolve of waiting.splice(0)) resolve();
}

// The response of `send`, which is called again if it was turned away for a session that has been renewed since.
export async function inSession(send) {
  for (;;) {
    const sent = csrf[HEADER];
    const response = await send();
    if (response.status !== 401 && response.status !== 403) return response;
    await present();
    if (csrf[HEADER] === sent) return response;
  }
}

export const tellOtherTabs = (token = null) => otherTabs.postMessage(token);

part("button", cover).addEventListener("click", () => {
  signInTab = open(`/login?${new URLSearchParams({ name: cover.dataset.name, next: "/signed-in" })}`);
});
cover.addEventListener("cancel", (event) => event.preventDefault());
cover.addEventListener("close", () => cover.dataset.ended && cover.showModal()); // a second Escape cannot be prevented
// The page's own keys must not decide or save behind the cover.
addEventListener("keydown", (event) => cover.open && event.stopImmediatePropagation(), { capture: true });
otherTabs.addEventListener("message", ({ data }) => (data !== csrf[HEADER] || cover.open) && look());
document.addEventListener("visibilitychange", () => document.hidden || look());
tellOtherTabs(csrf[HEADER]);

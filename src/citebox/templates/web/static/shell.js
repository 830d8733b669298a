// What every page has: the bar, buttons that post, times in the reader's zone, and an address without the token.
import "./loading.js";
import "./menus.js";
import { moment, part } from "./dom.js";
import { post } from "./server.js";
import { tellOtherTabs } from "./session.js";

const address = new URL(location);
if (address.searchParams.has("token")) {
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
}

const bar = part(".app-top");
new ResizeObserver(() => document.documentElement.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);

export function localTimes(within) {
  for (const time of within.querySelectorAll("time[datetime]")) time.textContent = moment(time.dateTime);
}
localTimes(document);

export function confirmed(question, yes) {
  const dialog = part("#confirm");
  part("p", dialog).textContent = question;
  part('[value="yes"]', dialog).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

document.addEventListener("click", async ({ target }) => {
  if (target.closest("#confirm button")) return part("#confirm").close(target.value);
  const button = target.closest("button[data-post]");
  if (!button || (button.dataset.confirm && !(await confirmed(button.dataset.confirm, button.textContent)))) return;
  button.disabled = true;
  try {
    const { next } = await post(button.dataset.post);
    if (button.dataset.post === "/logout") tellOtherTabs();
    location.assign(next);
  } catch (error) {
    part("#complaint").textContent = error.message;
    button.disabled = false;
  }
});

// The Back button may bring a page back from memory, with values that have been decided since.
addEventListener("pageshow", (event) => event.persisted && location.reload());

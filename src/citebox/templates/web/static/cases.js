// The case list follows its filters and the server without a page load, so that files chosen for upload stay chosen.
// The address holds the filter, and the list shows what the address says.
import { moment, part } from "./dom.js";
import { patch } from "./patch.js";
import { get } from "./server.js";
import { localTimes } from "./shell.js";

const EVERY = 2500;
const [list, form] = [part("#list"), part("#filters")];
let shown = location.search; // the filter of the rows that are there
let latest = 0;
let typing = false; // the history's last entry is of the search that is being typed
let [pause, nextLook] = [];
let complaint = null;

function dateUploads(within) {
  for (const option of within.querySelectorAll("option[data-time]")) option.append(` · ${moment(option.dataset.time)}`);
}

function draw(html) {
  const fresh = part("#list", new DOMParser().parseFromString(html, "text/html"));
  localTimes(fresh);
  dateUploads(fresh);
  const focused = list.contains(document.activeElement) && document.activeElement;
  const row = focused && [...list.querySelectorAll("tbody")].findIndex((body) => body.contains(focused));
  patch(list, fresh);
  if (!focused || focused === document.activeElement) return;
  const links = [...list.querySelectorAll("tbody th > a")];
  const standIn = row < 0 ? null : links[row] ?? links.at(-1);
  (focused.isConnected ? focused : standIn ?? form.elements.q).focus({ preventScroll: true });
}

async function refresh() {
  clearTimeout(nextLook);
  const [asked, filter] = [++latest, location.search];
  const query = new URLSearchParams(filter);
  if (filter === shown) query.set("since", list.dataset.stamp);
  list.toggleAttribute("data-stale", filter !== shown);
  try {
    const html = await get(`/list?${query}`);
    if (asked !== latest) return;
    if (html) draw(html);
    shown = filter;
    if (part("#complaint").textContent === complaint) part("#complaint").textContent = "";
  } catch (error) {
    if (asked !== latest) return;
    part("#complaint").textContent = complaint = `The list is not up to date. ${error.message}`;
  }
  lookLater();
}

function lookLater() {
  nextLook = setTimeout(() => document.hidden || refresh(), EVERY);
}

function filterByForm(isTyping) {
  clearTimeout(pause);
  const query = `${new URLSearchParams([...new FormData(form)].filter(([, value]) => value.trim()))}`;
  if (query !== location.search.slice(1)) {
    history[typing ? "replaceState" : "pushState"](null, "", query ? `/?${query}` : "/");
    typing = isTyping;
  } else typing &&= isTyping;
  refresh();
}

async function filterByAddress() {
  clearTimeout(pause);
  typing = false;
  const query = new URLSearchParams(location.search);
  for (const control of form.elements) control.value = query.get(control.name) ?? "";
  await refresh();
  for (const menu of form.querySelectorAll("select")) if (menu.selectedIndex < 0) menu.value = query.get(menu.name);
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(pause);
  if (target === form.elements.q) pause = setTimeout(filterByForm, 200, true);
  else {
    typing = false;
    filterByForm(false);
  }
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  filterByForm(false);
});
list.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-in-place]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  await filterByAddress();
  if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
  if (link.matches("#older, #latest")) part("tbody a", list)?.focus({ preventScroll: true });
});
addEventListener("popstate", filterByAddress);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") {
    event.preventDefault();
    form.elements.q.focus();
  } else if (event.key === "r") part("#start")?.click();
});

dateUploads(list);
const isChanged = (control) => (control.options ? control.value !== (part("[selected]", control)?.value ?? "") : control.value !== control.defaultValue);
if ([...form.elements].some(isChanged)) filterByForm(true); // before this script had loaded
else lookLater();

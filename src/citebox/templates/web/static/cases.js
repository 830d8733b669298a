// The case list searches as you type. The rows come from the same page that the form would load.
import { part } from "./dom.js";
import { localTimes } from "./shell.js";
import { UNREACHABLE } from "./server.js";

const form = part("#search");
let latest = 0;
let waiting;

async function search() {
  const asked = ++latest;
  const url = `/?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    if (asked !== latest) return;
    if (!part("#cases", page)) return location.assign(url);
    part("#cases").replaceWith(part("#cases", page));
    localTimes(part("#cases"));
    history.replaceState(null, "", url);
    part("#complaint").textContent = "";
  } catch {
    part("#complaint").textContent = UNREACHABLE;
  }
}

form.addEventListener("input", () => {
  clearTimeout(waiting);
  waiting = setTimeout(search, 150);
});
if (form.elements.q.value !== form.elements.q.defaultValue) search(); // typed before this script had loaded
document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") {
    event.preventDefault();
    form.elements.q.focus();
  } else if (event.key === "r") part("#start")?.click();
});

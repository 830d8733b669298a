// Gives every cell, list and table of a served report a link to its review screen.
import { part, tag } from "./dom.js";

const SYMBOLS = { "✎": "Open", "+": "Add or remove" };
const { url, version, lists } = part("#served").dataset;

// "lines.0.unit_price" is said as "lines, number 1, unit price".
const spoken = (path) => path.split(".").map((step) => (/^\d+$/.test(step) ? `number ${Number(step) + 1}` : step.replaceAll("_", " "))).join(", ");

// Its name starts with the words that it shows, so that it can be called by voice.
function link(path, text) {
  const about = `${SYMBOLS[text] ?? text} ${spoken(path)}`;
  const href = `${url}/review?${new URLSearchParams({ open: path, version })}`;
  return tag("a", { class: "app-open", href, lang: "en", title: about, "aria-label": about }, text);
}

for (const cell of document.querySelectorAll("[data-path]")) {
  const { path, status } = cell.dataset;
  const text = cell.closest("td, .sentence") ? "✎" : status === "not_found" ? "Fill in" : "Open";
  (part(".answer", cell) ?? cell).append(link(path, text));
}
// A form's own template sets values within its sentences.
for (const value of document.querySelectorAll("[data-inline]")) {
  const opening = link(value.dataset.inline, "✎");
  const flag = part(":scope > .cite + .flag", value); // in a table it has a line of its own
  if (flag) flag.previousElementSibling.after(opening);
  else value.append(opening);
}
for (const [anchor, path] of Object.entries(JSON.parse(lists))) {
  const [heading, adding] = [document.getElementById(anchor), link(path, "Add or remove")];
  if (heading?.matches("[data-whole].unseen")) continue;
  if (heading?.matches(".unseen")) heading.after(adding);
  else heading?.append(adding);
}
for (const held of document.querySelectorAll("[data-list]")) {
  const { list } = held.dataset;
  held.append(link(list, held.matches("span") ? "+" : "Add or remove"));
}
document.addEventListener("keydown", (event) => {
  if (event.key === "r" && !(event.ctrlKey || event.metaKey || event.altKey)) part(".app-go")?.click();
});

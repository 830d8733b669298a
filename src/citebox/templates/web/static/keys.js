// Keys and buttons, in the order given. While a command waits for the server, later keys wait for it; and if it fails
// they are dropped, since they were meant for the item after it.
import { part } from "./dom.js";
import * as editor from "./editor.js";
import { say } from "./outbox.js";
import { actions as viewing } from "./stage.js";

const COMMANDS = {
  a: "accept", Enter: "accept", c: "correct", n: "absent", i: "add", x: "remove", u: "undo", s: "skip",
  j: "next", ArrowRight: "next", k: "previous", ArrowLeft: "previous", f: "fields", r: "report", g: "again", e: "evidence",
  "?": "help", "/": "find", "[": "pageBack", "]": "pageOn", ArrowUp: "scrollUp", ArrowDown: "scrollDown",
  "+": "in", "=": "in", "-": "out", z: "fit", t: "turn",
};
const ANYWHERE = { PageUp: "pageBack", PageDown: "pageOn" };
const help = part("#help");

const held = [];
let busy = false;
let commands;

// A command gives false when it could not be done, and a promise when it takes time.
function perform(step) {
  const failed = (error) => {
    if (error) say(error.message, "refused");
    const dropped = held.splice(0).length;
    if (dropped) say(`${part("#saved.refused")?.textContent ?? ""} The keys pressed after that were not used.`.trim(), "refused");
  };
  const result = step();
  if (!(result instanceof Promise)) return result === false && failed();
  part("#review").ariaBusy = busy = true;
  result.then((done) => done === false && failed(), failed).then(() => {
    part("#review").ariaBusy = busy = false;
    while (held.length && !busy) perform(held.shift());
  });
}

export const run = (step) => (busy ? held.push(step) : perform(step));
const named = (name, detail) => (name === "help" ? toggleHelp() : (commands[name] ?? viewing[name])?.(detail));
const toggleHelp = () => (help.open ? help.close() : help.showModal());

// What a key means is settled when its turn comes, as the key before it may have opened the editor.
function press({ key, shiftKey }) {
  if (ANYWHERE[key]) return named(ANYWHERE[key]);
  if (editor.isOpen()) {
    if (key === "Enter" || key === "Escape") return named(key === "Escape" ? "cancel" : shiftKey ? "overrule" : "save");
    editor.typing();
    const { selectionStart: start, selectionEnd: end } = editor.input;
    if (key === "Backspace") editor.input.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
    else if ([...key].length === 1) editor.input.setRangeText(key, start, end, "end");
    else return;
    return editor.changed();
  }
  const result = /^[1-9]$/.test(key) ? named("choose", key - 1) : named(COMMANDS[key] ?? COMMANDS[key.toLowerCase()]);
  if (editor.isOpen()) editor.typing();
  return result;
}

function inLines(event) {
  const all = [...document.querySelectorAll(".line")];
  const by = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[event.key];
  if (by) all[all.indexOf(event.target) + by]?.focus();
  else if (event.key === "Escape") event.target.blur();
  else return false;
  event.preventDefault();
  return true;
}

function onKey(event) {
  const { key, target } = event;
  const altGr = event.getModifierState("AltGraph") || (event.altKey && "[]".includes(key));
  if (event.isComposing || ((event.ctrlKey || event.metaKey || event.altKey) && !altGr)) return;
  if (help.open) return key === "?" && help.close();
  if (target.matches(".line") && inLines(event)) return;
  if (target.matches("#tools input, #tools select") || ((key === "Enter" || key === " ") && target.matches("button, a, summary"))) return;
  const ours = ["Enter", "Escape", ...Object.keys(ANYWHERE)].includes(key);
  if (target === editor.input && !busy && !ours) return;
  if (!ours && [...key].length > 1 && key !== "Backspace" && !COMMANDS[key]) return;
  event.preventDefault();
  // A key held down must not decide a run of items that nobody has looked at.
  if (event.repeat && !viewing[ANYWHERE[key] ?? COMMANDS[key]]) return;
  run(() => press(event));
}

export function listen(given) {
  commands = given;
  document.addEventListener("keydown", onKey);
  // A clicked button keeps no focus, or the next Enter would press it again.
  document.addEventListener("mousedown", (event) => event.target.closest("#review button") && event.preventDefault());
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-do]");
    // A button that decides belongs to the item on the screen, so it neither waits nor takes a double click for two.
    if (!button || ((busy || event.detail > 1) && button.matches("#actions *, #finishing *, .row-actions *, .choice"))) return;
    button.blur();
    run(() => named(button.dataset.do, button.dataset.with));
  });
}

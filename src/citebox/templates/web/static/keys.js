// Keys and buttons, in the order given. While a command waits for the server, later keys wait for it; and if it fails
// they are dropped, since they were meant for the item after it.
import * as cursor from "./cursor.js";
import { part } from "./dom.js";
import * as editor from "./editor.js";
import * as grid from "./grid.js";
import { commands as inGrid } from "./grid_decisions.js";
import * as search from "./search.js";
import { say } from "./outbox.js";
import { actions as viewing } from "./page_viewer.js";

const COMMANDS = {
  a: "accept", Enter: "accept", c: "correct", n: "absent", i: "add", x: "remove", u: "undo", s: "skip",
  j: "next", ArrowRight: "next", k: "previous", ArrowLeft: "previous", f: "fields", r: "report", g: "again", e: "evidence", p: "point",
  d: "doubtful", y: "rest", o: "alone",
  "?": "help", "/": "find", "[": "pageBack", "]": "pageOn", ArrowUp: "scrollUp", ArrowDown: "scrollDown",
  "+": "in", "=": "in", "-": "out", z: "fit", t: "turn",
};
const IN_GRID = {
  ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [0, -Infinity], End: [0, Infinity],
};
const ANYWHERE = { PageUp: "pageBack", PageDown: "pageOn", F2: "point" };
const IN_LINES = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const help = part("#help");

const held = [];
let busy = false;
let leaving = false;
let commands;

export function dropHeld(why) {
  if (held.splice(0).length) say(why, "refused");
}

// The item stays on the screen until the other page has come, and must take no key that is meant for that.
export function leaveFor(url) {
  leaving = true;
  say("Opening the report… Esc stays here.");
  location.assign(url);
}

// A command gives false when it could not be done, and a promise when it takes time.
function perform(step) {
  const failed = (error) => {
    if (error) say(error.message, "refused");
    dropHeld(`${part("#saved.refused")?.textContent ?? ""} The keys pressed after that were not used.`.trim());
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
const named = (name, detail) => (name === "help" ? toggleHelp() : (commands[name] ?? viewing[name] ?? (grid.isOn() ? inGrid[name] : null))?.(detail));
const toggleHelp = () => (help.open ? help.close() : help.showModal());

// Where a key goes is settled when its turn comes, as the key before it may have opened something or moved the focus.
function press(event, shown) {
  const { key } = event;
  const focused = document.activeElement;
  if (leaving) return key === "Escape" ? stay() : undefined;
  if (help.open) return ["?", "Escape", "Enter"].includes(key) ? help.close() : undefined;
  if (focused === search.input) return inFinding(event);
  if (cursor.isOn()) return cursor.follow().then(() => onCursor(event));
  if (ANYWHERE[key]) return named(ANYWHERE[key]);
  if (focused.matches(".line") && (IN_LINES[key] || key === "Enter" || key === "Escape")) return inLines(key, focused);
  if (editor.isOpen()) return inEditor(event);
  if (grid.isOn() && IN_GRID[key]) return grid.move(IN_GRID[key]);
  if (grid.isOn() && event.shiftKey && commandOf(key) === "absent") return named("column", shown);
  const details = { doubtful: event.shiftKey ? -1 : 1, rest: shown };
  const result = /^[1-9]$/.test(key) ? named("choose", key - 1) : named(commandOf(key), details[commandOf(key)]);
  if (editor.isOpen()) editor.typing();
  return result;
}

const commandOf = (key) => ANYWHERE[key] ?? COMMANDS[key] ?? COMMANDS[key.toLowerCase()];

function stay() {
  leaving = false;
  stop();
  say("");
}

// Does for a key that had to wait what the browser would have done. Gives whether the text changed.
function type(key, input) {
  const { selectionStart: start, selectionEnd: end } = input;
  if (key === "Backspace") input.setRangeText("", start === end ? Math.max(start - 1, 0) : start, end, "end");
  else if ([...key].length === 1) input.setRangeText(key, start, end, "end");
  else return false;
  return true;
}

function inFinding({ key, shiftKey }) {
  if (key === "Enter") return search.step(shiftKey ? -1 : 1);
  if (key === "Escape") search.input.blur();
  else type(key, search.input);
}

function inEditor({ key, shiftKey }) {
  if (key === "Enter" || key === "Escape") return named(key === "Escape" ? "cancel" : shiftKey ? "overrule" : "save");
  if (key === "ArrowDown") return named("move");
  editor.typing();
  if (type(key, editor.input)) editor.changed();
}

function onCursor(event) {
  const command = commandOf(event.key);
  if (!cursor.isOn() || cursor.press(event)) return;
  if (event.key === "Enter") editor.point(cursor.pointing());
  else if (event.key === "Escape") cursor.stop();
  else if (viewing[command] || command === "find" || command === "help") named(command);
  return cursor.isOn() ? cursor.follow() : editor.typing();
}

function inLines(key, line) {
  const all = [...document.querySelectorAll(".line")];
  if (IN_LINES[key]) return all[all.indexOf(line) + IN_LINES[key]]?.focus();
  line.blur();
  return key === "Enter" ? named("open", line.dataset.with) : undefined;
}

function onKey(event) {
  const { key, target } = event;
  const altGr = event.getModifierState("AltGraph") || (event.altKey && "[]".includes(key));
  if (event.isComposing || ((event.ctrlKey || event.metaKey || event.altKey) && !altGr)) return;
  if (help.open) return key === "?" && help.close();
  const isText = target === editor.input || target === search.input;
  if (!isText && target.matches("#tools input, #tools select")) return;
  if (target.matches("button, a, summary") && (key === " " || (key === "Enter" && !target.matches(".line")))) return;
  const ours = ["Enter", "Escape", ...Object.keys(ANYWHERE)].includes(key) || (key === "ArrowDown" && target === editor.input && editor.isAtEnd());
  if (isText && !busy && !ours) return;
  if (!ours && [...key].length > 1 && key !== "Backspace" && !COMMANDS[key] && !(grid.isOn() && IN_GRID[key])) return;
  event.preventDefault();
  // A key held down must not decide a run of items that nobody has looked at.
  if (event.repeat && !viewing[commandOf(key)] && !((cursor.isOn() || grid.isOn()) && key.startsWith("Arrow"))) return;
  // A key that decides many cells answers for what was on the screen when it was pressed, however long it has to wait.
  const shown = ["rest", "absent"].includes(commandOf(key)) && grid.asShown();
  run(() => press(event, shown));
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
    leaving = false;
    run(() => named(button.dataset.do, button.dataset.with));
  });
}

// The code editor: a textarea over a copy of its lines, which wraps alike and carries the numbers and the marks.
import { part, tag } from "./dom.js";

const INDENT = "  ";

export class Code {
  constructor(box, onchange) {
    [this.area, this.rows] = [part("textarea", box), part(".rows", box)];
    this.area.addEventListener("input", () => {
      this.draw();
      onchange();
    });
    this.area.addEventListener("keydown", (event) => this.key(event));
    this.area.addEventListener("scroll", () => (this.area.scrollTop = 0)); // it is the box that scrolls
    this.draw();
  }

  get text() {
    return this.area.value;
  }

  get line() {
    return this.text.slice(0, this.area.selectionStart).split("\n").length;
  }

  // Only the lines that changed are replaced, so the marks on the others move with them.
  draw() {
    const [lines, rows] = [this.text.split("\n"), [...this.rows.children]];
    const most = Math.min(lines.length, rows.length);
    let [head, tail] = [0, 0];
    while (head < most && rows[head].textContent === lines[head]) head++;
    while (head + tail < most && rows.at(-1 - tail).textContent === lines.at(-1 - tail)) tail++;
    for (const row of rows.slice(head, rows.length - tail)) row.remove();
    for (const line of lines.slice(head, lines.length - tail)) this.rows.insertBefore(tag("div", {}, line), tail ? rows.at(-tail) : null);
  }

  row(line) {
    return this.rows.children[Math.min(line, this.rows.children.length) - 1];
  }

  mark(lines) {
    for (const row of this.rows.querySelectorAll(".wrong")) row.classList.remove("wrong");
    for (const line of lines) this.row(line).classList.add("wrong");
  }

  go(line) {
    const lines = this.text.split("\n");
    const at = Math.min(line, lines.length) - 1;
    const start = lines.slice(0, at).join("\n").length + (at > 0) + lines[at].search(/\S|$/);
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, start);
    this.row(line).scrollIntoView({ block: "center" });
  }

  // Setting `value` would empty the browser's history of changes, and with it Undo.
  put(text, start = this.area.selectionStart, end = this.area.selectionEnd) {
    this.area.focus({ preventScroll: true });
    this.area.setSelectionRange(start, end);
    if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.area.setRangeText(text, start, end, "end");
    this.area.dispatchEvent(new Event("input"));
  }

  key(event) {
    if (event.key === "Shift") return;
    const leaving = this.escaped;
    this.escaped = event.key === "Escape";
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (event.key === "Tab" && !leaving) this.indent(event.shiftKey);
    else if (event.key === "Enter") this.newLine();
    else return;
    event.preventDefault();
  }

  lineStart() {
    return this.text.slice(0, this.area.selectionStart).lastIndexOf("\n") + 1;
  }

  newLine() {
    const before = this.text.slice(this.lineStart(), this.area.selectionStart);
    const deeper = /^[^#]*:\s*$/.test(before) ? INDENT : "";
    this.put(`\n${" ".repeat(before.match(/^ *(?:- (?=\w+:))?/)[0].length)}${deeper}`);
  }

  indent(back) {
    const { selectionStart: from, selectionEnd: to } = this.area;
    if (from === to && !back) return this.put(INDENT);
    const start = this.lineStart();
    const last = to > from && this.text[to - 1] === "\n" ? to - 1 : to;
    const end = (this.text + "\n").indexOf("\n", last);
    const old = this.text.slice(start, end);
    const moved = back ? old.replace(/^ {1,2}/gm, "") : old.replace(/^(?=.)/gm, INDENT);
    if (moved === old) return;
    this.put(moved, start, end);
    const caret = Math.max(start, from + moved.length - old.length);
    this.area.setSelectionRange(...(from === to ? [caret, caret] : [start, start + moved.length]));
  }
}

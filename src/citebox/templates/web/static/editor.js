// The correction editor. The verifier previews what was typed and pointed at before anything is saved.
import * as cursor from "./cursor.js";
import { fill, part, tag } from "./dom.js";
import { crop } from "./page_image.js";
import { post } from "./server.js";
import * as viewer from "./page_viewer.js";

const PAUSE = 140;
const [form, verdict] = [part("#editor"), part("#verdict")];
export const input = part("#typed");

let edit = null; // {item, question, pointing, typed, tried}
let waiting;

export const isOpen = () => Boolean(edit);
export const previewed = () => edit?.text;
export const adds = () => edit.question.adds;

export function open(item, question) {
  edit = { item, question, pointing: null, typed: false, tried: null };
  part("label", form).textContent = question.prompt;
  input.value = question.adds ? "" : (item.editable ?? "");
  part("#review").classList.add("editing");
  part('#finishing [data-do="absent"]').hidden = !question.opens; // nobody asked for this editor, so it must not hide that answer
  form.hidden = false;
  show(null);
  form.scrollIntoView({ block: "nearest" }); // on a touch screen it gets no focus, which would do that
  focus();
}

// On a touch screen the keyboard would cover the page that is to be pointed at.
function focus() {
  if (cursor.isOn() || (matchMedia("(pointer: coarse)").matches && !edit.byKey)) return;
  input.focus();
  input.select();
}

export function typing() {
  edit.byKey = true;
  if (document.activeElement !== input) focus();
}

export function close() {
  clearTimeout(waiting);
  edit = null;
  cursor.stop();
  input.blur();
  form.hidden = true;
  part("#review").classList.remove("editing");
  viewer.point(null);
  viewer.sketch([]);
}

function grow() {
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight + 2}px`;
}

function offer() {
  const { pointing, typed, question } = edit;
  const text = input.value.trim().replace(/\s+/g, " ");
  const useText = text && (typed || !pointing);
  return { path: question.path, column: question.column, typed: useText ? text : null, selection: pointing };
}

// Resolves with the server's preview of the offer as it stands now.
function attempt() {
  const [mine, body] = [edit, offer()];
  const key = JSON.stringify(body);
  if (mine.tried?.key === key) return mine.tried.answer;
  const asking = body.typed === null && !body.selection ? Promise.resolve(null) : post(`${mine.item.url}/preview`, { ...body, version: mine.item.version });
  const answer = asking
    .catch((error) => {
      if (mine.tried?.key === key) mine.tried.key = null; // so that Enter asks again
      return { refusal: error.message };
    })
    .then((preview) => {
      if (edit === mine && mine.tried.answer === answer) show(preview);
      return preview;
    });
  mine.tried = { key, answer };
  return answer;
}

function isShownAlready({ url, value_boxes: boxes }) {
  const own = edit.item.kind === "cell" && edit.item.places[0];
  return own?.url === url && boxes.length > 0 && String(own.value_boxes) === String(boxes);
}

function show(preview) {
  edit.text = preview?.text;
  const options = preview?.choices?.length ? preview.choices : edit.question.options;
  const pick = (option) => () => {
    input.value = option;
    changed();
    focus();
  };
  const choices = options.length > 0 &&
    tag("div", { class: "options" }, options.map((option) => tag("button", { type: "button", onclick: pick(option) }, option)));
  fill(verdict,
    choices,
    !preview && tag("p", { class: "note" }, edit.question.hint),
    preview?.refusal && tag("p", { class: "refused" }, preview.refusal),
    preview && !preview.refusal && tag("p", {}, tag("strong", {}, tag("bdi", {}, preview.text)), tag("span", { class: "note" }, ` · ${preview.place.where}`)),
    preview?.can_overrule && preview.text !== offer().typed && tag("p", {}, "Overruling stores ", tag("strong", {}, tag("bdi", {}, preview.text))),
    preview?.refusal && !preview.can_overrule && !preview.choices?.length && tag("p", { class: "note" }, tag("kbd", {}, "F2"), " points by keys."),
    preview?.elsewhere && [crop(preview.elsewhere),
      tag("p", {}, tag("button", { type: "button", "data-do": "move" }, "Choose this place", tag("kbd", {}, "↓")), tag("span", { class: "note" }, ` ${preview.elsewhere.where}`))],
    preview?.notes?.map((note) => tag("p", { class: "note" }, note)),
    preview?.place && !isShownAlready(preview.place) && crop(preview.place));
  part('[data-do="overrule"]').hidden = !preview?.can_overrule;
  verdict.dataset.state = preview ? (preview.refusal ? "refused" : "ready") : "";
  if (preview && !edit.typed && edit.pointing) {
    input.value = preview.editable ?? "";
    focus();
  }
  grow();
  viewer.point(preview?.place ?? null, !edit.pointing && !cursor.isOn());
  if (preview?.place) viewer.sketch([]);
  form.scrollIntoView({ block: "nearest" });
}

export function changed() {
  grow();
  edit.typed = input.value.trim() !== "";
  verdict.dataset.state = "";
  clearTimeout(waiting);
  waiting = setTimeout(attempt, PAUSE);
}
input.addEventListener("input", changed);
input.addEventListener("focus", cursor.stop);

// Pointing again starts afresh, unless what was typed still lacks its place.
export function point(pointing) {
  const keep = edit.typed && (verdict.dataset.state !== "ready" || edit.question.options.length > 0 || edit.question.is_sentence);
  Object.assign(edit, { pointing, typed: keep });
  cursor.stop();
  verdict.dataset.state = "";
  if (pointing.box) viewer.sketch([pointing.box], "region");
  focus();
  attempt();
}

// With the caret at the end, ↓ has nothing else to do.
export const isAtEnd = () => input.selectionEnd === input.value.length;

// Takes the place where the verifier found the typed value. Until then the value stays at the cell's own.
export async function move() {
  clearTimeout(waiting);
  const mine = edit;
  const found = (await attempt())?.elsewhere;
  if (edit !== mine || !found) return;
  edit.typed = true;
  edit.pointing = { document: found.document, page: found.page, span: found.value_span ?? found.span };
  const preview = await attempt();
  if (edit === mine) viewer.point(preview.place ?? null, true);
}

// The decision to send, or null if the verifier refuses it; the editor then says why.
export async function finish(overrule) {
  clearTimeout(waiting);
  const mine = edit;
  const preview = await attempt();
  if (edit !== mine) return null;
  const action = mine.question.adds ? "add" : "correct";
  if (!preview) return mine.question.column ? { action, path: mine.question.path } : null; // an empty row
  if (!preview.refusal) return { action, ...offer() };
  return overrule && preview.can_overrule ? { action, ...offer(), overrule: true } : null;
}

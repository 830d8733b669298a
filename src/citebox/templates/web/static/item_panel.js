// Shows an item: the question, the value, the reason, the original pixels, and what else could be chosen.
import { fill, moment, part, tag } from "./dom.js";
import { crop } from "./page_image.js";

const STAGES = { answering: "Your answers", adjudicating: "Adjudication" };

export const button = (does, text, key, more = {}) => tag("button", { type: "button", "data-do": does, ...more }, text, key && tag("kbd", {}, key));
export const said = ({ text, absence }) => (text != null ? tag("bdi", {}, text) : tag("span", { class: "absent" }, absence));
export const heading = (text) => tag("h2", { class: "kind" }, text);

function evidence(item, index) {
  const place = item.places[index];
  const isLead = item.has_lead && index === 0;
  if (!place || (item.kind !== "cell" && !isLead)) return null;
  const others = item.places.length > 1 && [" · ", button("evidence", `place ${index + 1} of ${item.places.length}`, null, { class: "link" })];
  return tag("div", { class: "evidence" }, isLead && heading("Likeliest place"), crop(place), tag("p", { class: "note" }, place.where, others));
}

function choice(offered, index) {
  return tag("button", { type: "button", class: "choice", "data-do": "choose", "data-with": index },
    tag("span", { class: "said" }, index < 9 && tag("kbd", {}, index + 1), said(offered)),
    offered.note && tag("span", { class: "note" }, offered.note),
    offered.place && crop(offered.place));
}

function choices(item) {
  const all = item.choices.map((offered, index) => [offered.rival, choice(offered, index)]);
  const group = (rival, title) => {
    const own = all.filter(([is]) => is === rival).map(([, element]) => element);
    return own.length > 0 && [title && heading(title), tag("div", { class: rival ? "choices rivals" : "choices" }, own)];
  };
  const [stated, guessed] = item.text != null ? ["Or", "Other candidates"] : [item.has_lead && "If that place gives the answer", "Candidates"];
  return tag("div", { class: "offers" }, group(true, stated), group(false, guessed));
}

function lines(title, all, current) {
  return all.length > 0 && [title && heading(title), tag("div", { class: "lines-of" }, all.map((line) =>
    tag("button", { type: "button", class: "line", "data-do": "open", "data-with": line.path, "aria-current": String(line.path === current) },
      tag("span", { title: line.label }, line.label), tag("span", {}, said(line)), tag("small", { class: line.tone }, line.state))))];
}

// A table's cell has too many actions for one line, so those for its row stand under the row.
const isInRow = (item) => item.kind === "cell" && item.noun === "row";
const listActions = (item) => [
  item.addition && button("add", `Add ${item.noun}`, "I"),
  item.actions.includes("remove") && button("remove", item.noun === "sentence" ? "Strike" : `Remove ${item.noun}`, "X"),
];

function actions(item) {
  const can = (action) => item.actions.includes(action);
  return [
    item.main && button("accept", item.main.text, "A", { class: "primary" }),
    can("correct") && button("correct", item.noun === "sentence" ? "Edit" : item.text == null ? "Fill in" : "Correct", "C"),
    can("absent") && item.main?.action !== "absent" && !["item", "sentence"].includes(item.noun) && button("absent", "Not in the document", "N"),
    !isInRow(item) && listActions(item),
    button("skip", item.waits ? "Skip" : "Next", "S"),
  ];
}

// The frame of any item, around `content`.
export function showAs(item, ...content) {
  part("#review").classList.remove("ended");
  fill(part("#context"), STAGES[item.stage] && [tag("strong", {}, STAGES[item.stage]), " · "],
    `${item.form} · `, tag("a", { href: item.url }, tag("bdi", {}, item.case)));
  fill(part("#item"), content);
  Object.assign(part("#item").dataset, { case: item.case, path: item.path, kind: item.kind });
}

export function showItem(item, placeIndex = 0) {
  const hasAnswer = item.text != null || item.absence;
  showAs(item,
    tag("h1", {}, item.heading),
    item.ask && tag("p", { class: "ask" }, item.ask),
    item.rules.length > 0 && tag("details", { class: "ask" }, tag("summary", {}, "The form’s rules"), tag("ul", {}, item.rules.map((rule) => tag("li", {}, rule)))),
    hasAnswer && tag("p", { class: item.text?.length > 26 ? "answer long" : "answer" }, said(item), item.mark && tag("span", { class: "flag done" }, item.mark)),
    item.reason && tag("p", { class: "reason" }, item.reason),
    item.notes.map((note) => tag("p", { class: "aside" }, note)),
    item.refusal && tag("p", { class: "reason" }, item.refusal),
    evidence(item, placeIndex),
    choices(item),
    tag("div", { class: item.kind === "cell" ? "offers" : "" }, lines(item.related_title, item.related, item.path),
      isInRow(item) && tag("p", { class: "row-actions" }, listActions(item))),
    item.confidence && tag("p", { class: "aside" }, item.confidence));
  fill(part("#actions"), actions(item));
  part("#scroll").scrollTop = 0;
}

export function showMore(item, outline) {
  const entry = ({ who, when, text, undone }) =>
    tag("li", { class: undone ? "undone" : "" }, tag("span", {}, tag("bdi", {}, who), ` ${text}`), ` · ${moment(when)}`);
  // A field's name may hold dots, and a nested list comes after the table that holds it.
  const bare = `${item?.path.replace(/\.\d+(?=\.|$)/g, "")}.`;
  const field = outline.findLast(({ path }) => bare.startsWith(`${path}.`));
  fill(part("#more"),
    item?.history.length > 0 && [heading("History"), tag("ol", { class: "history" }, item.history.map(entry))],
    item && lines("The whole case", outline, field?.path));
}

// A button that lost the focus by being drawn again would leave its Enter to the item.
export function keepingFocus(draw) {
  const before = document.activeElement;
  const within = before.closest("#item, #grid-cell, #more, #actions");
  draw();
  if (!within || before.isConnected) return;
  const isSame = (other) => other.tagName === before.tagName && ["do", "with"].every((key) => other.dataset[key] === before.dataset[key]);
  [...within.querySelectorAll("button, summary")].find(isSame)?.focus();
}

export function showEffects(name, effects) {
  fill(part("#effects"), effects.length > 0 && [tag("span", { class: "note" }, "That also changed, in ", tag("bdi", {}, name)), tag("ul", {}, effects.map(({ label, before, after }) =>
    tag("li", {}, `${label}: `, before != null && [tag("bdi", {}, before), " → "], tag("strong", {}, tag("bdi", {}, after)))))]);
}

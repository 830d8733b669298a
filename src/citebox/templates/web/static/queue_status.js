// What the review screen says about the queue: how much is left, who else has a case, and its end.
import { counted, fill, part, tag } from "./dom.js";
import * as itemQueue from "./item_queue.js";
import { say, unsaved } from "./outbox.js";

const { me, listUrl, filter } = part("#review").dataset;
const drawn = new Map();

const button = (does, text, key, isPrimary) => tag("button", { type: "button", "data-do": does, class: isPrimary && "primary" }, text, tag("kbd", {}, key));
const link = (href, text, isPrimary) => tag("a", { class: isPrimary ? "button primary" : "button", href }, text);

// These come again every few seconds. Drawing them again would take the focus, and have them read out once more.
function whenChanged(name, state, draw) {
  if (drawn.get(name) !== JSON.stringify(state)) draw();
  drawn.set(name, JSON.stringify(state));
}

function people(names) {
  const others = names.filter((name) => name !== me).map((name) => `\u2068${name}\u2069`);
  return new Intl.ListFormat("en-GB").format(names.includes(me) ? [...others, "you in another window"] : others);
}

function showHolders(names, isFinished) {
  if (isFinished) return fill(part("#holders"), tag("span", {}, tag("strong", {}, "This case has been finished meanwhile."), " Skip to go on."));
  const onward = itemQueue.scope ? "You can go on, but the same work may be done twice." : "You can finish this item, and then get another case.";
  const takeOver = () => itemQueue.takeOver().then(() => say("The case is yours now."), (error) => say(error.message, "refused"));
  fill(part("#holders"), names.length > 0 && [
    tag("span", {}, tag("strong", {}, `This case is with ${people(names)}.`), ` ${onward}`),
    tag("button", { type: "button", onclick: takeOver }, "Take it over")]);
}

function endTitle({ left, skipped, held }) {
  if (unsaved()) return `${counted(unsaved(), "decision")} not known to be saved`;
  if (left) return `${counted(left, "item")} ${left > skipped ? "to review" : "skipped"}`;
  return held ? "Nothing left for you" : "Nothing left to review";
}

function drawEnd(count) {
  const { left, skipped, held, holders } = count;
  const { scope } = itemQueue;
  fill(part("#item"),
    tag("h1", {}, endTitle(count)),
    held > 0 && tag("p", { class: "ask" }, `${counted(held, "case")} ${held > 1 ? "are" : "is"} with ${people(holders)}. One that is given back unfinished shows here.`),
    !left && !held && !unsaved() && tag("p", { class: "ask" }, "Only what citebox doubts comes here. To change any other value, or to add one that it missed, open the case’s report."),
    tag("p", { class: "onward" },
      left > 0 && button("again", left > skipped ? "Go on" : left > 1 ? "Go through them" : "Go to it", "G", true),
      scope && button("report", "Open the case", "R", !left),
      filter ? link(listUrl, "Back to these cases", !left) : null,
      scope || filter ? link("/queue", "Review other cases") : null,
      !filter && link("/", "Back to the cases")));
}

export function show() {
  const { count, current } = itemQueue;
  const isEnd = !current && part("#item").dataset.kind === "end";
  const parts = [count.left && `${count.left.toLocaleString("en")} left`, count.held && !isEnd && `${counted(count.held, "case")} with others`];
  part("#count").textContent = parts.filter(Boolean).join(" · ");
  const others = [itemQueue.holders(), itemQueue.isFinishedByOthers()];
  whenChanged("holders", others, () => showHolders(...others));
  if (isEnd) whenChanged("end", [count, unsaved()], () => drawEnd(count));
}

export function showEnd() {
  part("#review").classList.add("ended");
  fill(part("#context"), itemQueue.scope && tag("bdi", {}, itemQueue.scope.case));
  Object.assign(part("#item").dataset, { case: "", path: "", kind: "end" });
  fill(part("#more"));
  drawn.delete("end");
  show();
}

itemQueue.watch(show);

// Lists the files that could not be read, and retries or dismisses them. A row is only redrawn if it has changed, so
// that a password which is being typed stays.
import { counted, moment, part, tag } from "./dom.js";
import { get, post } from "./server.js";
import { confirmed } from "./shell.js";

const [EVERY, FIRST_FEW] = [2500, 3];
const card = part("#failures");
const [fold, list, all, more, outcome] = ["details", "ul", ".retry-all", ".more", ".outcome"].map((one) => part(one, card));
const upload = card.dataset.upload;
const [rows, retried] = [new Map(), new Set()];
let [failures, most, latest, isBusy] = [[], upload ? 50 : FIRST_FEW, 0, false];

const caseLink = ({ name, url }) => tag("a", { href: url }, tag("bdi", {}, name));
const laterNote = (later) => [" The case ", caseLink(later), " has a file like it. If that is this document, dismiss this."];
const STATES = {
  failed: (one) => (one.case ? ["The case ", caseLink(one.case), " was not changed."] : ["No case was made.", one.later && laterNote(one.later)]),
  waiting: () => "It will be tried again automatically.",
  unopened: (one) => ["The case ", caseLink(one.case), " was read without this file."],
  unfinished: (one) => ["Only part of the case ", caseLink(one.case), " was read."],
};

// Most causes name their file. It is then set off there, and not repeated.
function causes({ name, problems }) {
  const [named, text] = [tag("strong", {}, tag("bdi", {}, name)), problems.join("\n")];
  const at = text.indexOf(name);
  return tag("p", { class: "cause" }, at < 0 ? [named, "\n", text] : [text.slice(0, at), named, text.slice(at + name.length)]);
}

function row(failure) {
  const complaint = tag("p", { class: "complaint", role: "alert" });
  const password = failure.locked && tag("input", { type: "password", required: true, autocomplete: "new-password", "aria-label": `Password for ${failure.name}` });
  const onsubmit = async (event) => {
    event.preventDefault();
    const [refusal] = await retry([failure], password ? password.value : "");
    complaint.textContent = refusal ?? "";
    if (refusal && password) (password.value = ""), password.focus();
    if (refusal) complaint.scrollIntoView({ block: "nearest" });
  };
  return tag("li", {},
    tag("div", {},
      causes(failure),
      tag("p", { class: "note" }, STATES[failure.kind](failure), " ", failure.who && ["Sent by ", tag("bdi", {}, failure.who), " · "], moment(failure.when))),
    tag("form", { class: "retry", onsubmit },
      password && tag("label", {}, "Password", password),
      tag("button", { type: "submit", "aria-label": `Try again: ${failure.name}` }, "Try again"),
      tag("button", { type: "button", "aria-label": `Dismiss ${failure.name}`, onclick: () => dismiss([failure]) }, "Dismiss")),
    complaint);
}

function show() {
  const shown = new Map(failures.slice(0, most).map((one) => [JSON.stringify(one), one]));
  for (const [key, element] of rows) if (!shown.has(key)) element.remove(), rows.delete(key);
  [...shown].forEach(([key, failure], at) => {
    if (!rows.has(key)) rows.set(key, list.insertBefore(row(failure), list.children[at] ?? null));
  });
  card.hidden = !failures.length && !outcome.textContent;
  part("h2", card).textContent = `Not read: ${failures.length ? failures.length.toLocaleString("en") : "none"}`;
  all.hidden = failures.length < 2;
  part("label", all).hidden = failures.filter((one) => one.locked).length < 2;
  more.hidden = failures.length <= most;
  more.textContent = `Show ${Math.min(failures.length - most, 50)} more`;
}

export async function refresh() {
  const asked = ++latest;
  const found = await get(`/failures?${new URLSearchParams(upload ? { upload } : {})}`).catch(() => failures); // the page's own updates say when citebox does not answer
  if (asked !== latest || isBusy) return;
  const back = found.filter((one) => retried.has(one.name) && !failures.some((known) => known.retry === one.retry));
  if (back.length) outcome.textContent = "What is listed here still could not be read.";
  failures = found;
  show();
}

// Sends a request for each failure in turn, and returns the replies and the refusals' messages.
async function each(chosen, send) {
  const [replies, refusals, buttons] = [[], [], card.querySelectorAll("button")];
  isBusy = true;
  for (const button of buttons) button.disabled = true;
  for (const failure of chosen) {
    if (chosen.length > 1) outcome.textContent = `${replies.length + refusals.length + 1} of ${chosen.length}…`;
    await send(failure).then((reply) => (replies.push(reply), (failures = failures.filter((one) => one.retry !== failure.retry))), (error) => refusals.push(error.message));
  }
  for (const button of buttons) button.disabled = false;
  [isBusy, latest] = [false, latest + 1]; // a list that was asked for before is out of date
  return [replies, refusals];
}

function tell(done, refusals) {
  const others = refusals.length > 1 ? `That did not work for ${refusals.length - 1} more either.` : "";
  outcome.textContent = [done, refusals[0], others].filter(Boolean).join(" ");
  show();
  if (done) part("summary", card).focus(); // the button that had the focus may be gone
}

async function retry(chosen, password) {
  const [replies, refusals] = await each(chosen, (one) => post(one.retry, { password: one.locked ? password : "" }));
  for (const { name } of chosen) retried.add(name);
  tell(replies.length && `Sent ${chosen.length > 1 ? counted(replies.length, "file") : chosen[0].name} to be read again.`, chosen.length > 1 ? refusals : []);
  if (replies.length) card.dispatchEvent(new CustomEvent("retried", { detail: { uploads: replies.map((reply) => reply.upload), left: failures.length } }));
  return refusals;
}

async function dismiss(chosen) {
  const what = chosen.length > 1 ? `all ${chosen.length}` : chosen[0].name;
  if (!(await confirmed(`Dismiss ${what}? What was not read leaves this list for everyone, and would have to be uploaded again. Cases stay as they are.`, "Dismiss"))) return;
  const [replies, refusals] = await each(chosen, (one) => post(one.dismiss));
  tell(replies.length && `Dismissed ${chosen.length > 1 ? counted(replies.length, "file") : what}.`, refusals);
  card.dispatchEvent(new CustomEvent("dismissed"));
}

all.addEventListener("submit", async (event) => {
  event.preventDefault();
  const password = all.elements.password.value;
  all.reset();
  const chosen = failures.filter((one) => password || !one.locked);
  if (!chosen.length) return tell("", ["These files are locked. Type their password first."]);
  const refusals = await retry(chosen, password);
  if (chosen.length === 1 && refusals.length) tell("", refusals);
});
part(".dismiss-all", card).addEventListener("click", () => dismiss(failures));
more.addEventListener("click", () => {
  const first = most;
  most += 50;
  show();
  part("input, button", list.children[first]).focus();
});

// Above the list of cases it may be folded away. On a small screen it always starts so, or it would hide the list.
if (!upload) {
  const isRoomy = matchMedia("(min-width: 50rem) and (min-height: 35rem)").matches;
  fold.open = isRoomy && (JSON.parse(localStorage.getItem("failures-open")) ?? true);
  if (isRoomy) part("summary", card).addEventListener("click", () => localStorage.setItem("failures-open", !fold.open));
}

(async function keepUp() {
  if (!document.hidden) await refresh();
  setTimeout(keepUp, EVERY);
})();

// Decisions within a grid. One on a cell shows at once and is saved behind; the grid is fetched again when all are saved.
import { counted } from "./dom.js";
import * as editor from "./editor.js";
import * as grid from "./grid.js";
import * as itemQueue from "./item_queue.js";
import * as outbox from "./outbox.js";

let hooks;
let sent = 0;
let renewing = Promise.resolve();

export const connect = (given) => (hooks = given);

// Gives the grid as it is now. It is not drawn under an open editor, or over a decision that was made meanwhile.
async function fetchAgain(wanted) {
  const [item, count] = [itemQueue.current, sent];
  const fresh = await itemQueue.fetchItem(item, item.path);
  if (item !== itemQueue.current || count !== sent || editor.isOpen()) return;
  hooks.redraw(itemQueue.replace({ ...fresh, cursor: item.cursor, stays: item.stays }), wanted);
}

const isSaving = () => grid.all().some(({ state }) => state === "saving");

export function renew() {
  if (outbox.idle()) renewing = renewing.then(() => isSaving() && !editor.isOpen() && fetchAgain()).catch((error) => outbox.say(error.message, "refused"));
  return renewing;
}

// Whether every decision was saved, and the grid shows them.
async function caughtUp() {
  const troubles = outbox.troubled();
  await outbox.drained();
  await renew();
  return outbox.troubled() <= troubles && !isSaving();
}

// A second decision on a cell has to know of the first, or the two would clash.
export const onceSaved = (command) => (detail) =>
  grid.selected()?.state === "saving" ? caughtUp().then((done) => done && command(detail)) : command(detail);

function textAfter(cell, decision) {
  if (decision.action === "accept" || decision.action === "absent") return decision.action === "accept" ? cell.text : null;
  return cell.choices.find((choice) => choice.decision === decision)?.text ?? editor.previewed();
}

const removes = (cell, { action }) => action === "remove" || (action === "absent" && cell.noun === "item");

export function decide(decision) {
  const [item, cell] = [itemQueue.current, grid.selected()];
  const isLast = cell && item.waits && grid.isDoubtful(cell) && !grid.all().some((other) => grid.isDoubtful(other) && other.identity !== cell.identity);
  // These change the rows, or decide whether anything is left to ask.
  if (!cell || removes(cell, decision) || decision.action === "add" || item.kind === "check" || isLast) return decideAndWait(cell ?? item, decision);
  const wasDoubtful = grid.isDoubtful(cell);
  grid.markSaving(textAfter(cell, decision));
  send(cell, decision);
  editor.close();
  grid.select(wasDoubtful ? grid.nextDoubtful() : grid.all().findIndex(({ identity }) => identity === cell.identity));
}

function send(target, decision) {
  sent++;
  itemQueue.expire();
  return outbox.send(target, decision);
}

async function decideAndWait(target, decision) {
  const [waited, troubles] = [itemQueue.current.waits, outbox.troubled()];
  const outcome = await send(target, decision);
  await renewing;
  if (!outcome) {
    renewing = fetchAgain().catch(() => {}); // the outbox has said why, and Try again must not wait for this
    return false;
  }
  editor.close();
  await fetchAgain(decision.action === "add" && (outcome.to_fill[0] ?? outcome.path));
  return outbox.troubled() <= troubles && goOn(target, decision, outcome, waited);
}

export async function afterRetry(target) {
  if (target.kind !== "cell" || target.identity === grid.selected()?.identity) editor.close(); // or Enter would store it once more
  await renewing;
  await fetchAgain();
  return (target.within ?? target.path) === itemQueue.current.path && isCleared() ? hooks.leave() : undefined;
}

const isCleared = () => !itemQueue.current.waits && !itemQueue.current.stays;

function goOn(target, decision, outcome, waited) {
  const now = itemQueue.current;
  if (decision.action === "add") return now.kind === "check" && outcome.to_fill.length ? hooks.fill(now, outcome) : undefined;
  if (waited && isCleared()) return hooks.leave();
  if (!now.grid) return;
  if (now.kind === "check") return decision.action === "accept" ? grid.move([0, 1]) : undefined;
  // The row that has moved up is selected already. Going on from it would pass it by, and a second X would remove another.
  if (removes(target, decision)) return;
  if ((target.kind !== "cell" || grid.isDoubtful(target)) && now.waits) grid.select(grid.nextDoubtful());
}

// Cells that were never on the screen are decided only by a second press, made after the person has been told.
let warned = null;
function warnsOfUnseen(cells, key, shown) {
  const [count, about] = [grid.unseen(cells).length, `${shown.of} ${key} ${itemQueue.current.version}`];
  if (!count || (warned?.about === about && warned.when < shown.when)) return false;
  warned = { about, when: performance.now() };
  hooks.refuse(`Not yet on the screen: ${counted(count, "marked cell")}. Look through the table, or press again to go on anyway.`);
  return true;
}

// A whole column that the document lacks is one decision, which a person makes on purpose.
async function clearColumn(shown = grid.asShown()) {
  if (shown.of !== grid.asShown().of) return hooks.refuse("That key was pressed before this was shown, and was not used.");
  if (!(await caughtUp())) return false;
  if (!grid.blanksBeside().length) return hooks.refuse("Select an empty cell that is marked, in the column that the document lacks.");
  return !warnsOfUnseen(grid.blanksBeside(), "Shift+N", shown) && decideAndWait(grid.selected(), { action: "absent_column" });
}

// The values of the table, apart from those that the person has just decided and those computed from them.
const values = (saving) => String(grid.all().map(({ identity, text, state }) => (saving.has(identity) || state === "computed" ? identity : `${identity} ${text}`)));

// A correction that was still being saved can put other cells in doubt, or change what a check says. Nothing is accepted unseen.
async function answerWhole(shown = grid.asShown()) {
  const saving = new Set(grid.all().filter(({ state }) => state === "saving").map(({ identity }) => identity));
  const [before, waited] = [values(saving), itemQueue.current.waits];
  if (shown.of !== grid.asShown().of) return hooks.refuse("Y was pressed before this was shown, and was not used.");
  if (!(await caughtUp())) return false;
  if (waited && isCleared()) return hooks.leave();
  const now = grid.asShown();
  const isSame = values(saving) === before && now.says === shown.says && now.completes === shown.completes;
  if (!isSame || [...now.rest].some((identity) => !shown.rest.has(identity))) {
    return hooks.refuse("This has just changed, so nothing more was accepted. Look at it again.");
  }
  const answer = grid.wholeAnswer();
  if (answer) return !warnsOfUnseen(grid.rest(), "Y", shown) && decideAndWait(itemQueue.current, { action: answer.action });
  const alone = grid.nextDoubtful();
  if (alone >= 0) grid.select(alone);
  return hooks.refuse(itemQueue.current.refusal ?? (alone >= 0 ? "Each marked cell needs an answer of its own." : "Nothing here waits to be accepted."));
}

// The commands that only a grid has.
export const commands = {
  rest: answerWhole,
  column: clearColumn,
  doubtful: (by = 1) => (grid.nextDoubtful(by) < 0 ? hooks.refuse("No cell here is doubtful.") : grid.select(grid.nextDoubtful(by))),
  cell(index) {
    editor.close();
    grid.select(Number(index));
    renew();
  },
};

// The review screen's commands. A decision moves on at once to an item that is already loaded, and is saved behind.
import * as cursor from "./cursor.js";
import * as itemQueue from "./item_queue.js";
import * as panel from "./item_panel.js";
import { part } from "./dom.js";
import * as editor from "./editor.js";
import * as grid from "./grid.js";
import * as gridDecisions from "./grid_decisions.js";
import * as search from "./search.js";
import { dropHeld, leaveFor, listen, run } from "./keys.js";
import * as outbox from "./outbox.js";
import { watch } from "./pointer.js";
import * as status from "./queue_status.js";
import { get } from "./server.js";
import * as viewer from "./page_viewer.js";

let outline = { case: null, lines: [] };
let placeIndex = 0;

function refuse(text) {
  outbox.say(text, "refused");
  return false;
}

const more = () => panel.keepingFocus(() => panel.showMore(itemQueue.current, outline.case === itemQueue.current?.case ? outline.lines : []));

// What the keys decide on: in a grid its selected cell, and otherwise the item.
const inHand = () => grid.selected() ?? itemQueue.current;

function showGrid(item, wanted) {
  panel.keepingFocus(() => (panel.showAs(item, grid.summary(item)), grid.show(item, wanted)));
  more();
}

function show(item, index = 0, wanted) {
  editor.close();
  search.reset(item);
  grid.hide();
  if (!item) return status.showEnd();
  status.show();
  loadOutline(item).catch((error) => refuse(error.message));
  if (item.grid) {
    part("#scroll").scrollTop = 0;
    return showGrid(item, wanted);
  }
  placeIndex = index;
  panel.showItem(item, index);
  more();
  const own = item.places.map((place, at) => ({ place, kind: (item.kind === "cell" && item.text == null) || (item.has_lead && at === 0) ? "lead" : "" }));
  const others = item.choices.map(({ place, rival }, at) => ({ place, kind: rival ? "" : "other", label: at < 9 && String(at + 1) }));
  const marked = [...own, ...others.filter(({ place }) => place)];
  viewer.present(item.documents, marked, item.places[index] ?? marked[0]?.place, item.opening, item.kind === "page");
  if (item.correction?.opens && index === 0) editor.open(item, item.correction);
}

async function loadOutline(item) {
  if (outline.case === item.case) return;
  const lines = await get(`${item.url}/outline`);
  if (itemQueue.current?.case !== item.case || outline.case === item.case) return;
  outline = { case: item.case, lines };
  more();
}

function advance() {
  const item = itemQueue.takeLoaded();
  if (!item) return advanceOnceSaved();
  show(item);
  if (outbox.idle()) lookAhead();
}

// A decision that went wrong brings its item back, and keys pressed meanwhile were not meant for that.
async function advanceOnceSaved() {
  const troubles = outbox.troubled();
  await outbox.drained();
  show(await itemQueue.take());
  return outbox.troubled() <= troubles;
}

// The item in hand may have been loaded before a neighbour in its row or list was decided.
async function renewNeighbours() {
  const item = itemQueue.current;
  const fresh = await itemQueue.fetchItem(item, item.path, item.version);
  const own = (one) => JSON.stringify([one.text, one.absence, one.reason, one.history, one.actions, one.choices]);
  if (item !== itemQueue.current || editor.isOpen() || own(fresh) !== own(item)) return;
  panel.keepingFocus(() => panel.showItem(itemQueue.replace({ ...fresh, stays: item.stays }), placeIndex));
}

// If this fails the next item is fetched when it is wanted, and the failure is shown then.
const lookAhead = () => itemQueue.refresh().catch(() => {});

async function open(of, path, version, wanted) {
  await outbox.drained();
  show(itemQueue.visit(await itemQueue.fetchItem(of, path, version)), 0, wanted);
}

function decide(decision) {
  const item = itemQueue.current;
  if (item.grid) return gridDecisions.decide(decision);
  const saving = outbox.send(item, decision);
  if (decision.action !== "add") itemQueue.settle();
  if (decision.action === "remove" || item.governs) itemQueue.expire();
  if (movesOn(item, decision)) return advance();
  return saving.then((outcome) => Boolean(outcome) && showSaved(item, outcome));
}

const movesOn = (item, { action }) => action === "remove" || (action !== "add" && !item.stays);

// A new row's empty cells come next. Otherwise the item is shown again: a list, for the one after its new item.
async function showSaved(item, outcome) {
  try {
    const [first, ...rest] = await Promise.all(outcome.to_fill.map((path) => itemQueue.fetchItem(item, path, outcome.version)));
    if (first) show(itemQueue.visit(first, ...rest));
    else show(itemQueue.replace({ ...(await itemQueue.fetchItem(item, item.path, item.version)), stays: item.stays }));
  } catch (error) {
    editor.close(); // or Enter would store it once more
    return refuse(`That was stored, but cannot be shown. ${error.message}`);
  }
}

// The reviewer may have gone on to other items meanwhile, and is then left there.
async function afterRetry(item, decision, saving) {
  const outcome = await saving;
  if (!itemQueue.current) return advance();
  if (itemQueue.current.grid) return outcome && itemQueue.current.case === item.case ? gridDecisions.afterRetry(item) : undefined;
  if (!outcome || itemQueue.current.case !== item.case || itemQueue.current.identity !== item.identity) return;
  return movesOn(item, decision) && !outcome.undone ? advance() : showSaved(item, outcome);
}

function simply(action, otherwise) {
  const item = inHand();
  if (!item) return false;
  return item.actions.includes(action) ? decide({ action }) : refuse(item.refusal ?? otherwise);
}

// The page must not move under a pointer, so it is enlarged only when a key or a button opens the editor.
function edit(question, otherwise, pointed) {
  if (!question) return itemQueue.current ? refuse(itemQueue.current.refusal ?? otherwise) : false;
  editor.open(inHand(), question);
  grid.reveal();
  if (!pointed) viewer.enlarge();
}

async function save(overrule) {
  const decision = await editor.finish(overrule);
  return decision ? decide(decision) : false;
}

// What became of the decision is said even if its item cannot be shown, or the reviewer would undo one more.
async function undo(decision) {
  const { outcome, unsaved, decided } = await outbox.undo(itemQueue.scope, decision);
  const said = outcome ? `Undone. ${outcome.said}` : "That decision was not saved, so there is nothing to undo.";
  const { case: name, url, path, version } = outcome ?? unsaved;
  const of = { case: name, url };
  outbox.say(said);
  try {
    if (outcome) learn(of, outcome);
    itemQueue.expire();
    await itemQueue.refresh();
    const within = (decided ?? unsaved).within;
    if (path) await open(of, within ?? path, version, path);
  } catch (error) {
    return refuse(`${said} Its item cannot be shown. ${error.message}`);
  }
}

function learn(item, outcome) {
  if (!itemQueue.current || itemQueue.current.case === item.case) outline = { case: item.case, lines: outcome.outline };
  panel.showEffects(outcome.case, outcome.effects);
  more();
}

// The address may outlive what it names, as when the page is reloaded after a row was removed.
async function fetchLinked(scope) {
  try {
    return await itemQueue.fetchItem(scope, scope.open, scope.version);
  } catch (error) {
    if (![404, 409].includes(error.status)) throw error;
    outbox.say("What this link opened has been removed, or the case was run again. Here is the case's queue.");
    return null;
  }
}

function skip() {
  itemQueue.pass();
  return itemQueue.current ? advance() : undefined;
}

// Pointing opens the editor first, which in a grid may have to wait for a decision on the same cell.
function editing(then) {
  const opened = editor.isOpen() || commands.correct(true);
  return opened instanceof Promise ? opened.then((done) => done !== false && then()) : opened !== false && then();
}

const { onceSaved } = gridDecisions;
const commands = {
  accept: onceSaved(() => simply(inHand()?.main?.action, inHand()?.kind === "check" ? "If the document says so, press Y." : "There is no value to accept. Choose one, fill it in, or press N.")),
  absent: onceSaved(() => simply("absent", "That is for a single value.")),
  remove: onceSaved(() => simply("remove", "Only an item of a list or a row of a table can be removed.")),
  choose: onceSaved((index) => {
    const offered = inHand()?.choices[index];
    if (!offered) return itemQueue.current ? refuse(`There is no choice ${Number(index) + 1} here.`) : false;
    return itemQueue.current.refusal ? refuse(itemQueue.current.refusal) : decide(offered.decision);
  }),
  correct: onceSaved((pointed) => {
    const cell = grid.selected();
    if (cell) return edit(cell.correction, "This value is computed or does not apply. Correct what it rests on.", pointed);
    return edit(itemQueue.current?.correction ?? itemQueue.current?.addition, "Open a field below to correct it.", pointed);
  }),
  add: () => edit(inHand()?.addition ?? itemQueue.current?.addition, "Only a list or a table can be added to."),
  alone: () => (grid.selected() ? open(itemQueue.current, grid.selected().path, itemQueue.current.version) : undefined),
  point: () => editing(cursor.start),
  save: () => save(false),
  overrule: () => save(true),
  move: editor.move,
  cancel() {
    editor.close();
    gridDecisions.renew();
  },
  find: search.focus,
  undo,
  skip,
  next: skip,
  async previous() {
    await outbox.drained();
    const item = await itemQueue.back();
    return item ? show(item) : refuse("This is the first item.");
  },
  open: (path) => open(itemQueue.current, path, itemQueue.current.version),
  async fields() {
    if (!itemQueue.current) return false;
    await loadOutline(itemQueue.current);
    (part('#more .line[aria-current="true"]') ?? part("#more .line"))?.focus();
  },
  evidence: () => !grid.isOn() && itemQueue.current?.places.length > 1 && show(itemQueue.current, (placeIndex + 1) % itemQueue.current.places.length),
  again() {
    if (itemQueue.current) return;
    itemQueue.startOver();
    return advance();
  },
  async report() {
    await outbox.drained();
    leaveFor((itemQueue.current ?? itemQueue.scope)?.url ?? part("#review").dataset.listUrl);
  },
};

gridDecisions.connect({
  refuse,
  redraw: (item, wanted) => (item.grid ? showGrid(item, wanted) : show(item)),
  fill: showSaved,
  leave() {
    itemQueue.settle();
    return advance();
  },
});
outbox.connect({
  open: (item) => run(() => open(item, item.path, item.version)),
  retried: (item, decision, saving) => run(() => afterRetry(item, decision, saving)),
  undo: (decision) => run(() => undo(decision)),
  done(item, outcome) {
    if (outcome) learn(item, outcome);
    if (!outbox.idle()) return;
    if (grid.isOn()) return gridDecisions.renew();
    lookAhead();
    const now = itemQueue.current;
    if (outcome && now?.case === item.case && now.identity !== item.identity && now.related.length) renewNeighbours().catch(() => {});
  },
});
listen(commands);
watch({
  correcting: editor.isOpen,
  onPoint: (pointing) => run(() => editing(() => editor.point(pointing))),
});
run(async () => {
  const linked = itemQueue.scope?.open && (await fetchLinked(itemQueue.scope));
  if (linked) {
    show(itemQueue.replace({ ...linked, stays: true }));
    lookAhead();
  } else await advance();
  dropHeld("The keys pressed before this item was shown were not used.");
});

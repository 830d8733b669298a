// The form editor: checks the text as it is typed, and saves or downloads it.
import { Code } from "./code.js";
import { counted, fill, part, tag } from "./dom.js";
import { post } from "./server.js";
import { confirmed } from "./shell.js";
import { Trial } from "./trial.js";
import { UnsavedText } from "./unsaved_text.js";

const PAUSE = 300;
const writing = part("#writing");
const code = new Code(part("#code"), changed);
const trial = new Trial(code, sound);
const opened = { name: writing.dataset.name, revision: Number(writing.dataset.revision) };
let [kept, checked, timer, saving] = [code.area.defaultValue, { mistakes: [] }, null, false];
const need = part("#need") ?? { value: "" };
let keptNeed = "";
const restored = part("#restored") && JSON.parse(part("#restored").dataset.unsaved);
if (restored) {
  [code.area.value, need.value, opened.revision] = [restored.text, restored.need, restored.revision];
  code.draw();
  part("#kept").textContent = "Not saved";
}
const unsaved = new UnsavedText(writing.dataset.key, () =>
  code.text === kept && need.value === keptNeed ? null : { text: code.text, need: need.value, revision: opened.revision || null });

// Undo brings the discarded text back.
function discard() {
  [need.value, opened.revision] = ["", Number(writing.dataset.revision)];
  code.put(kept, 0, code.text.length);
  code.go(1);
  part("#restored").remove();
}

function changed() {
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE);
  part("#verdict").setAttribute("aria-busy", "true");
  part("#kept").textContent = code.text === kept ? "" : "Not saved";
  trial.changed();
  unsaved.changed();
}

// Gives nothing if the server did not answer, or if the text has changed meanwhile.
async function check() {
  clearTimeout(timer);
  const text = code.text;
  const answer = await post("/forms/check", { text }).catch((error) => error);
  if (text !== code.text) return;
  if (answer instanceof Error) return say("unknown", `Not checked. ${answer.message}`, []);
  checked = answer;
  if (answer.mistakes.length) say("wrong", counted(answer.mistakes.length, "mistake"), answer.mistakes);
  else {
    say("sound", `No mistakes: ${counted(answer.fields, "field")}${answer.checks ? `, ${counted(answer.checks, "check")}` : ""}.`, []);
    part("h1 bdi").textContent = answer.name;
    trial.ask(answer.inputs);
  }
  return answer;
}

function say(state, verdict, mistakes) {
  Object.assign(part("#verdict"), { className: state, textContent: verdict, ariaBusy: "false" });
  code.area.setAttribute("aria-invalid", state === "wrong");
  code.mark(mistakes.map(({ line }) => line).filter(Boolean));
  fill(part("#mistakes"), mistakes.map(({ line, text }) =>
    tag("li", {}, line && tag("button", { type: "button", onclick: () => code.go(line) }, `Line ${line}`), tag("span", {}, text))));
}

function nextMistake() {
  const lines = checked.mistakes.map(({ line }) => line).filter(Boolean);
  if (lines.length) code.go(lines.find((line) => line > code.line) ?? lines[0]);
}

// The form as it stands if it has no mistake. Otherwise the caret goes to one.
async function sound() {
  const answer = await check();
  if (answer?.mistakes.length) nextMistake();
  else return answer;
}

async function save() {
  if (saving || !part("#save")) return;
  [saving, part("#complaint").textContent] = [true, ""];
  try {
    const text = code.text;
    const form = await sound();
    if (!form) return void (part("#kept").textContent = "Not saved");
    let answer = await post("/forms/save", { text, replaces: form.name === opened.name ? opened.revision : null });
    while (answer.question) {
      if (!(await confirmed(answer.question, answer.revision ? "Replace" : "Save"))) return;
      answer = await post("/forms/save", { text, replaces: answer.revision });
    }
    Object.assign(opened, answer);
    [kept, keptNeed] = [text, need.value];
    part("#restored")?.remove();
    await unsaved.moveTo(answer.key);
    history.replaceState(null, "", `?${new URLSearchParams({ saved: answer.name })}`);
    const choose = () => localStorage.setItem("form", `saved:${answer.name}`);
    fill(part("#kept"), code.text === kept ? ["Saved. ", tag("a", { href: "/", onclick: choose }, "Upload with it")] : "Not saved");
  } catch (error) {
    part("#complaint").textContent = `Not saved. ${error.message}`;
  } finally {
    saving = false;
  }
}

let downloaded = null;
function download() {
  const href = URL.createObjectURL(new Blob([(downloaded = code.text)], { type: "application/yaml" }));
  tag("a", { href, download: `${code.text.match(/^form: *["']?([\p{L}\d_-]+)/mu)?.[1] ?? "form"}.yaml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

part("#save")?.addEventListener("click", save);
part("#restored button")?.addEventListener("click", discard);
part("#need")?.addEventListener("input", () => unsaved.changed());
part("#download").addEventListener("click", download);
document.addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (part("#confirm").open) return;
  if (event.key === "F8") nextMistake();
  else if (command && event.key.toLowerCase() === "s") (part("#save") ? save : download)();
  else if (command && event.key === "Enter") part(event.target.id === "need" ? "#draft" : "#try").click();
  else return;
  event.preventDefault();
});
addEventListener("beforeunload", (event) => [kept, downloaded].includes(code.text) || event.preventDefault());
check();

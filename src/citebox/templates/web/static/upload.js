// The form for a new case: gathers dropped and chosen files, and sends them.
import { counted, fill, part } from "./dom.js";
import { inputBox, LITTER, megabytes, named, onChosen, sameFile, sendForm, showFiles } from "./file_inputs.js";
import { get } from "./server.js";

const form = part("#upload");
const complaint = part(".complaint", form);
let chosen = [];
let asking = 0;
let taken = null;

function list() {
  showFiles(part(".files", form), chosen, (entry) => {
    chosen = chosen.filter((other) => other !== entry);
    list();
  });
  part(".details", form).hidden = !chosen.length;
  part(".grouping", form).hidden = part(".grouping", form).disabled = chosen.length < 2;
  const each = chosen.length > 1 && form.elements.each.value === "true";
  part(".naming", form).hidden = form.elements.name.disabled = each;
  if (each) offer(null);
  const made = chosen.length > 1 && form.elements.each.value ? ` as ${counted(each ? chosen.length : 1, "case")}` : "";
  part('[type="submit"]', form).textContent = `Read ${counted(chosen.length, "file")}${made}`;
  complaint.textContent = "";
}

function add(entries) {
  chosen.push(...entries.filter((entry) => !chosen.some((other) => sameFile(entry, other))));
  list();
  form.elements.form.focus();
}

async function walk(entry, path = "") {
  if (entry.isFile) return [{ name: path + entry.name, file: await new Promise((...ends) => entry.file(...ends)) }];
  const [reader, children] = [entry.createReader(), []];
  for (let batch; (batch = await new Promise((...ends) => reader.readEntries(...ends))).length; ) children.push(...batch);
  const kept = children.filter((child) => !LITTER.test(child.name));
  kept.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return (await Promise.all(kept.map((child) => walk(child, `${path}${entry.name}/`)))).flat();
}

onChosen(part("#files"), add);

// Files dropped on the form file's box are a form. Anywhere else on the page, they are documents.
const formBox = part(".own", form);
const hasFiles = (event) => event.dataTransfer.types.includes("Files");
function highlight(target) {
  for (const box of [form, formBox]) box.classList.toggle("over", box === (target && (formBox.contains(target) ? formBox : form)));
}
document.addEventListener("dragover", (event) => hasFiles(event) && (event.preventDefault(), highlight(event.target)));
document.addEventListener("dragleave", (event) => event.relatedTarget || highlight(null));
document.addEventListener("drop", async (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  highlight(null);
  if (formBox.contains(event.target)) {
    form.elements.form_file.files = event.dataTransfer.files;
    return showInputs();
  }
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const files = named(event.dataTransfer.files);
  try {
    add(entries.some((entry) => entry.isDirectory) ? (await Promise.all(entries.map((entry) => walk(entry)))).flat() : files);
  } catch {
    complaint.textContent = "That folder cannot be read. Choose its files instead.";
  }
});

// An uploaded form is checked as soon as it is chosen, which also tells which inputs it takes.
async function showInputs() {
  const [own, sort] = ["own", "sort"].map((value) => form.elements.form.value === value);
  const turn = ++asking; // arrow keys pass several forms, and the replies may come in any order
  formBox.hidden = !own && !sort;
  part(".sort-into", form).hidden = !sort;
  const typed = new FormData(form);
  fill(part(".inputs", form));
  complaint.textContent = "";
  if ((own && !form.elements.form_file.files.length) || !formChoice().has("form")) return;
  try {
    const inputs = await sendForm("/forms/inputs", formChoice());
    if (turn !== asking) return;
    fill(part(".inputs", form), inputs.map(inputBox));
    if (sort) for (const input of form.querySelectorAll(".inputs input")) input.value = typed.get(input.name) ?? "";
  } catch (error) {
    if (turn === asking) complaint.textContent = error.message;
  }
}

function formChoice() {
  const data = new FormData();
  const [value, files] = [form.elements.form.value, form.elements.form_file.files];
  const ticked = [...form.querySelectorAll('[name="form_among"]:checked')].map((box) => box.value);
  for (const one of value === "sort" ? [...ticked, ...(files.length ? ["own"] : [])] : [value]) data.append("form", one);
  if (data.getAll("form").includes("own")) for (const file of files) data.append("form_file", file);
  return data;
}

// What is offered for a name that is taken holds for that name alone, so it goes as soon as the name changes.
function offer(found) {
  taken = found;
  form.elements.again.checked = form.elements.change_form.checked = false;
  part(".again", form).hidden = !found;
  part(".own-form", form).textContent = found?.form ?? "";
  showRerun();
}

function showRerun() {
  const { again, change_form: changeForm } = form.elements;
  changeForm.checked &&= again.checked;
  part(".change-form", form).hidden = !again.checked;
  form.elements.form.disabled = form.noValidate = again.checked && !changeForm.checked;
  for (const input of form.querySelectorAll(".inputs input")) input.disabled = form.noValidate;
}

form.addEventListener("change", ({ target }) => {
  if (target.name === "each") list();
  if (target.name === "form" && target.value === "sort") (form.elements.each.value = "true"), list();
  if (target.name.startsWith("form")) showInputs();
  if (target.name === "again" || target.name === "change_form") showRerun();
});
form.elements.name.addEventListener("input", () => {
  form.elements.each.value = "false"; // a name is for one case
  offer(null);
  list();
});

// Returns the error, if the files were refused.
async function sendFiles(url, data) {
  const total = chosen.reduce((sum, entry) => sum + entry.file.size, 0);
  for (const { name, file } of chosen) data.append("files", file, name);
  const [buttons, bar] = [form.querySelectorAll('[type="submit"], .add'), part("progress", form)];
  const sending = (busy) => ((bar.hidden = !busy), buttons.forEach((button) => (button.disabled = busy)));
  sending(true);
  complaint.textContent = "";
  try {
    const limit = Number(form.dataset.limit);
    const [large, over] = [chosen.find((entry) => entry.file.size > limit), `over the limit of ${limit / 1e6} MB`];
    if (large) throw new Error(`${large.name} has ${megabytes(large.file.size)}, ${over}. Take it off the list above, and split or compress it.`);
    if (total > limit) throw new Error(`These files come to ${megabytes(total)}, ${over}. Send fewer at once.`);
    const { next } = await sendForm(url, data, ({ loaded, total }) => (bar.value = loaded / total));
    if (data.has("form") && !form.elements.form.disabled) localStorage.setItem("form", form.elements.form.value);
    location.assign(next);
  } catch (error) {
    sending(false);
    complaint.textContent = error.message;
    return error;
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const data = formChoice();
  if (form.elements.form.value === "sort" && !form.elements.form.disabled && data.getAll("form").length < 2 && data.getAll("form_file").length < 2) {
    return (complaint.textContent = "Sorting takes two forms or more. Tick another, or choose the one form from the list.");
  }
  for (const [name, value] of new FormData(form)) if (!name.startsWith("form")) data.append(name, value);
  if ((await sendFiles("/uploads", data))?.status !== 409) return;
  const name = data.get("name");
  try {
    const found = await get(`/named?${new URLSearchParams({ name })}`);
    if (name === form.elements.name.value) offer(found);
  } catch (error) {
    complaint.textContent = error.status === 404 ? `A case “${name}” is being made. Give another name, or wait until it is there.` : error.message;
  }
});

part(".add", form).addEventListener("click", async () => {
  const data = new FormData();
  data.set("password", form.elements.password.value);
  data.set("look", Boolean(form.elements.look?.checked));
  const error = await sendFiles(`${taken.url}/documents`, data);
  if (error?.status === 409) complaint.textContent = "That case has another file of the same name. To replace it, open the case and use its Documents menu.";
});

offer(null);
const last = localStorage.getItem("form");
if (last && last !== "own" && last !== "sort" && [...form.elements.form.options].some((option) => option.value === last)) {
  form.elements.form.value = last;
}
showInputs();

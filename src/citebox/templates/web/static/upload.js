// The form for a new case: gathers dropped and chosen files, and sends them.
import { counted, fill, part } from "./dom.js";
import { inputBox, LITTER, megabytes, named, onChosen, sameFile, showFiles } from "./choosing.js";
import { csrf, Refusal, refusal, UNREACHABLE } from "./server.js";

const form = part("#upload");
const complaint = part(".complaint", form);
let chosen = [];
let asking = 0;

function list() {
  showFiles(part(".files", form), chosen, (entry) => {
    chosen = chosen.filter((other) => other !== entry);
    list();
  });
  part(".details", form).hidden = !chosen.length;
  part(".grouping", form).hidden = chosen.length < 2;
  const each = chosen.length > 1 && form.elements.each.value === "true";
  part(".naming", form).hidden = form.elements.name.disabled = each;
  part('[type="submit"]', form).textContent = `Read ${counted(chosen.length, "file")}`;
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
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  form.classList.add("over");
});
document.addEventListener("dragleave", (event) => event.relatedTarget || form.classList.remove("over"));
document.addEventListener("drop", async (event) => {
  event.preventDefault();
  form.classList.remove("over");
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
  const own = form.elements.form.value === "own";
  const turn = ++asking; // arrow keys pass several forms, and the replies may come in any order
  part(".own", form).hidden = !own;
  fill(part(".inputs", form));
  complaint.textContent = "";
  if (own && !form.elements.form_file.files.length) return;
  try {
    const inputs = await send("/forms/inputs", formChoice());
    if (turn !== asking) return;
    fill(part(".inputs", form), inputs.map(inputBox));
  } catch (error) {
    if (turn === asking) complaint.textContent = error.message;
  }
}

function formChoice() {
  const data = new FormData();
  data.set("form", form.elements.form.value);
  if (form.elements.form.value === "own") for (const file of form.elements.form_file.files) data.append("form_file", file);
  return data;
}

// Not fetch, which cannot tell how much has been sent.
function send(url, data, onprogress = null) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    for (const header of Object.entries({ ...csrf, Accept: "application/json" })) request.setRequestHeader(...header);
    request.upload.onprogress = onprogress;
    request.onerror = () => reject(new Refusal(UNREACHABLE));
    request.onload = () =>
      request.status === 200 ? resolve(JSON.parse(request.responseText)) : reject(refusal(request.status, request.responseText));
    request.send(data);
  });
}

form.addEventListener("change", ({ target }) => {
  if (target.name === "each") list();
  if (target.name === "form" || target.name === "form_file") showInputs();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const total = chosen.reduce((sum, entry) => sum + entry.file.size, 0);
  if (total > Number(form.dataset.limit)) {
    complaint.textContent = `These files come to ${megabytes(total)}, over the limit of ${form.dataset.limit / 1e6} MB. Send fewer at once.`;
    return;
  }
  const data = formChoice();
  for (const [name, value] of new FormData(form)) if (!name.startsWith("form")) data.append(name, value);
  for (const { name, file } of chosen) data.append("files", file, name);
  const [button, bar] = [part('[type="submit"]', form), part("progress", form)];
  [button.disabled, bar.hidden, complaint.textContent] = [true, false, ""];
  try {
    const { next } = await send("/uploads", data, ({ loaded, total }) => (bar.value = loaded / total));
    localStorage.setItem("form", form.elements.form.value);
    location.assign(next);
  } catch (error) {
    [button.disabled, bar.hidden, complaint.textContent] = [false, true, error.message];
    if (error.status === 409) part(".again", form).hidden = false;
  }
});

const last = localStorage.getItem("form");
if (last && last !== "own" && [...form.elements.form.options].some((option) => option.value === last)) {
  form.elements.form.value = last;
}
showInputs();

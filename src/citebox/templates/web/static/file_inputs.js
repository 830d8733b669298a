// File inputs that uploads and trials share: choosing and sending files, and asking for the inputs of a form.
import { fill, tag } from "./dom.js";
import { csrf, Refusal, refusal, UNREACHABLE } from "./server.js";
import { inSession, present } from "./session.js";

export const megabytes = (bytes) => (bytes < 1e5 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);
export const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i;
export const named = (files) =>
  [...files].filter((file) => files.length === 1 || !LITTER.test(file.name)).map((file) => ({ name: file.name, file }));
export const sameFile = (a, b) => a.name === b.name && a.file.size === b.file.size && a.file.lastModified === b.file.lastModified;

// Also takes what was chosen before the script had loaded.
export function onChosen(input, add) {
  const take = () => {
    if (input.files.length) add(named(input.files));
    input.value = "";
  };
  input.addEventListener("change", take);
  take();
}

export function showFiles(list, entries, remove) {
  fill(list, entries.map((entry) =>
    tag("li", {}, tag("bdi", {}, entry.name), tag("span", { class: "note" }, megabytes(entry.file.size)),
      tag("button", { type: "button", class: "quiet", "aria-label": `Remove ${entry.name}`, onclick: () => remove(entry) }, "×"))));
}

// Not fetch, which cannot tell how much has been sent.
export async function sendForm(url, data, onprogress = null) {
  if (onprogress) await present(); // or a long upload would be sent twice
  const { status, responseText } = await inSession(() => new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    for (const header of Object.entries({ ...csrf, Accept: "application/json" })) request.setRequestHeader(...header);
    request.upload.onprogress = onprogress;
    request.onerror = () => reject(new Refusal(UNREACHABLE));
    request.onload = () => resolve(request);
    request.send(data);
  }));
  if (status !== 200) throw refusal(status, responseText);
  return JSON.parse(responseText);
}

export const inputBox = ({ name, heading, hint, optional }) =>
  tag("label", {}, heading, optional ? " (optional)" : "", tag("input", { name: `input.${name}`, required: !optional, placeholder: hint && `Such as ${hint}`, autocomplete: "off" }));

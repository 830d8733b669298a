// The screen on which a person chooses a case's form. It draws the first pages, with the sorter's quotes marked.
import { fill, part, tag } from "./dom.js";
import { inputBox, sendForm } from "./file_inputs.js";
import { markedText, picture, rectangle } from "./page_image.js";

const form = part("#choosing");
const [other, useOther, complaint] = [part("#other"), part("#use-other"), part(".complaint", form)];

function drawn(page) {
  const { aspect, quotes, where } = page;
  if (!aspect) return tag("div", { dir: "auto" }, markedText(page.text, quotes.map(({ span }) => ({ span, kind: "quoted" }))));
  const marks = quotes.flatMap(({ boxes }) => boxes.map((box) => rectangle(aspect, box, "quoted", 0.12)));
  return picture(page, { "aria-label": where }, marks);
}

fill(part("#pages"), JSON.parse(part("#pages").dataset.pages).map((page) =>
  tag("figure", {}, tag("figcaption", { class: "note" }, tag("bdi", {}, page.where)), drawn(page))));

other.addEventListener("change", async () => {
  const [chosen, data] = [other.value, new FormData()];
  [useOther.value, useOther.hidden, complaint.textContent] = [chosen, !chosen, ""];
  fill(part(".inputs", form));
  data.set("form", chosen);
  try {
    const inputs = chosen ? await sendForm("/forms/inputs", data) : [];
    if (chosen === other.value) fill(part(".inputs", form), inputs.map(inputBox));
  } catch (error) {
    complaint.textContent = error.message;
  }
});

// Enter in an input would press the first button, which is another form's.
part(".inputs", form).addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  useOther.click();
});

form.noValidate = true; // the inputs are required for the other form alone
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.inert || (event.submitter === useOther && !form.reportValidity())) return;
  const data = new FormData(form, event.submitter);
  form.inert = true;
  try {
    location.assign((await sendForm(form.dataset.url, data)).next);
  } catch (error) {
    [form.inert, complaint.textContent] = [false, error.message];
  }
});

document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (/^\d$/.test(event.key)) part(`[data-key="${event.key}"]`, form)?.click();
});

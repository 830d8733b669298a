// The dialog that adds documents to a case.
import { sendForm } from "./file_inputs.js";
import { part } from "./dom.js";

const dialog = part("#adding");
const form = part("form", dialog);
const [complaint, replace, button] = ['[role="alert"]', ".replace", '[type="submit"]'].map((one) => part(one, form));

// Leave to replace a document is given for the files that were refused, and for no others.
function forget() {
  [complaint.textContent, replace.hidden, form.elements.replace.checked] = ["", true, false];
}

part("#add-documents").addEventListener("click", () => {
  form.reset();
  forget();
  dialog.showModal();
});
part(".cancel", form).addEventListener("click", () => dialog.close());
form.elements.files.addEventListener("change", forget);
dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the report has keys of its own

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  [button.disabled, complaint.textContent] = [true, ""];
  try {
    location.assign((await sendForm(form.dataset.url, new FormData(form))).next);
  } catch (error) {
    [button.disabled, complaint.textContent] = [false, error.message];
    if (error.status === 409) replace.hidden = false;
  }
});

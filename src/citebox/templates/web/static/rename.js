// The dialog that renames a case.
import { part } from "./dom.js";
import { post } from "./server.js";

const dialog = part("#renaming");
const form = part("form", dialog);
const [complaint, button] = ['[role="alert"]', '[type="submit"]'].map((one) => part(one, form));

part("#rename").addEventListener("click", () => {
  form.reset();
  complaint.textContent = "";
  dialog.showModal();
  form.elements.name.select();
});
part(".cancel", form).addEventListener("click", () => dialog.close());
dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the report has keys of its own

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  [button.disabled, complaint.textContent] = [true, ""];
  try {
    await post(form.dataset.url, { name: form.elements.name.value });
    location.reload();
  } catch (error) {
    [button.disabled, complaint.textContent] = [false, error.message];
    form.elements.name.focus();
  }
});

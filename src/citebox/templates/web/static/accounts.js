// The pages of accounts and of one's own password: sends each form, and shows what became of it.
import { part } from "./dom.js";
import { post } from "./server.js";
import { confirmed, localTimes } from "./shell.js";

const accounts = part("#accounts");
let sending = false;

accounts.addEventListener("click", ({ target }) => {
  if (target.dataset.opens) document.getElementById(target.dataset.opens).showModal();
  if ("closes" in target.dataset) target.closest("dialog").close();
  if (target.matches(".reveal input")) target.form.elements.password.type = target.checked ? "text" : "password";
});

accounts.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [form, card] = [event.target, event.target.closest(".card").id];
  if (sending || (form.dataset.confirm && !(await confirmed(form.dataset.confirm, event.submitter.textContent)))) return;
  const complaint = part(".complaint", form) ?? part("#complaint");
  [sending, complaint.textContent, part(`#${card} .said`).textContent] = [true, "", ""];
  try {
    const { next, said, lists, secret } = await post(form.action, Object.fromEntries(new FormData(form)));
    if (next) return location.assign(next);
    form.reset();
    if (lists) accounts.replaceChildren(...new DOMParser().parseFromString(lists, "text/html").body.children);
    localTimes(accounts);
    Object.assign(part(`#${card} .said`), { textContent: said }).focus();
    if (secret) showOnce(secret);
  } catch (error) {
    complaint.textContent = error.message;
  } finally {
    sending = false;
  }
});

function showOnce(secret) {
  const dialog = part("#new-token");
  const [box, status] = [part("textarea", dialog), part('[role="status"]', dialog)];
  box.value = secret;
  part("#copy").onclick = () => {
    box.select(); // `navigator.clipboard` is not there over plain HTTP
    status.textContent = document.execCommand("copy") ? "Copied." : "It is selected. Copy it with the keyboard.";
  };
  dialog.onclose = () => (box.value = status.textContent = "");
  dialog.showModal();
  box.select();
}

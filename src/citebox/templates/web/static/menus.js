// Closes a menu after a choice, on a click elsewhere, on Esc, and when the focus leaves it.
import { part } from "./dom.js";

const openMenus = () => [...document.querySelectorAll("details.menu[open]")];

// The focus must not stay on a hidden item, or a dialog that the item opens has nowhere to give it back to.
function close(menu) {
  if (menu.contains(document.activeElement)) part("summary", menu).focus();
  menu.open = false;
}

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) if (!menu.contains(target) || target.closest("a, button")) close(menu);
}, true);

document.addEventListener("focusin", ({ target }) => {
  for (const menu of openMenus()) if (!menu.contains(target)) close(menu);
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !openMenus().length) return;
  event.stopPropagation(); // or it would close the viewer or the editor too
  openMenus().forEach(close);
}, true);

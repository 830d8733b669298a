// Makes an element like a newer copy of it by changing only what differs. The elements that stay keep their focus,
// their selection and what was typed in them, and the browser holds them in place on the screen.
const keyOf = (node) => `${node.nodeName} ${node.id || (node.nodeName === "OPTION" ? node.value : "")}`;

export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh);
}

// A text between elements is not worth keeping: matched by its place, it would make those elements move.
function patchChildren(old, fresh) {
  const spare = [...old.childNodes].filter((node) => !old.children.length || node.nodeType === Node.ELEMENT_NODE);
  const wanted = [...fresh.childNodes].map((node) => {
    const at = spare.findIndex((one) => keyOf(one) === keyOf(node));
    if (at < 0) return node;
    const [kept] = spare.splice(at, 1);
    patch(kept, node);
    return kept;
  });
  for (const node of [...old.childNodes]) if (!wanted.includes(node)) node.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
  }
}

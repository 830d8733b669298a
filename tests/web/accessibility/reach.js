// Returns what a person could not see or press at the window's present size. Only the controls in `scope` count.
(scope) => {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
  const PANNED = "#stage, #viewer .stage, #grid-frame, input, select, textarea"; // what has two dimensions, or is typed in
  const faults = new Set();
  const root = document.documentElement;
  const named = (element) => `${element.cloneNode().outerHTML.slice(0, 110)} ${element.textContent.trim().slice(0, 30)}`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  // A link's first line, up to the "…" that cuts it short.
  function visibleBox(control) {
    const { left, top, right, height } = control.getClientRects()[0];
    const line = control.parentElement;
    const end = getComputedStyle(line).textOverflow === "ellipsis" ? Math.min(right, line.getBoundingClientRect().right) : right;
    return new DOMRect(left, top, end - left, height);
  }

  if (root.scrollWidth > root.clientWidth) faults.add(`the page scrolls sideways by ${root.scrollWidth - root.clientWidth} px`);
  const locked = [];
  for (const element of [document.body, ...document.body.querySelectorAll("*")]) {
    const { overflowX, overflowY, textOverflow } = getComputedStyle(element);
    if (overflowX === "visible" || !(element instanceof HTMLElement) || element.clientHeight < 2 || element.matches(PANNED)) continue;
    if (element.scrollWidth > element.clientWidth + 1 && textOverflow !== "ellipsis") faults.add(`too wide: ${named(element)}`);
    if (overflowY === "hidden") locked.push(element === document.body ? root : element);
  }

  // Down the page and up again, scrolling as little as Tab and Shift+Tab would.
  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isShown);
  for (const control of [...controls, ...controls.toReversed()]) {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = visibleBox(control.parentElement.closest(PANNED) ?? control);
    const isLarge = box.height > innerHeight / 4;
    const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
    if (locked.some((element) => element.scrollTop > 0)) faults.add(`cannot be scrolled to: ${named(control)}`);
    else if (box.left < -1 || box.right > root.clientWidth + 1) faults.add(`off the edge: ${named(control)}`);
    else if (!box.height) faults.add(`has no room: ${named(control)}`);
    else if (!isLarge && !control.contains(hit)) faults.add(`covered: ${named(control)} by ${hit && named(hit)}`);
    for (const element of locked) element.scrollTop = 0;
  }
  return [...faults];
}

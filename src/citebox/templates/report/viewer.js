// Shows a citation's crop on hover or focus, and its page on a click. Everything shown is copied from the evidence
// at the end of the report, which is where the same links lead without a script.
(() => {
  "use strict";
{% include "web/static/stacked_tables.js" %}

  const viewer = document.getElementById("viewer");
  const preview = document.getElementById("preview");
  const stage = viewer.querySelector(".stage");
  const part = (selector) => viewer.querySelector(selector);
  const copies = (from, selector) => [...from.querySelectorAll(selector)].map((node) => node.cloneNode(true));
  const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

  // Heights of a line of print on the screen, in pixels. Whole lines are shown if they fit at the smallest or more.
  const SMALLEST_LINE = 10.5;
  const EASY_LINE = 15;
  const LARGEST_LINE = 24;

  let exhibit = null; // the citation on show, unless it is an unread page
  let working = null; // the computed value from whose inputs it was opened
  let opener = null; // the link that gets the focus back
  let fit = null; // "quote" or "page", until the reader zooms by hand
  let returning = false;

  function targetOf(node) {
    const link = node.closest?.('main a[href^="#"], #viewer .stage a[href^="#"]');
    const target = link && document.getElementById(link.getAttribute("href").slice(1));
    return target?.matches(".exhibit, .sheet, .working") ? { link, target } : {};
  }

  function showPreview(link, target) {
    if (!target?.matches(".exhibit, .working") || target === exhibit) return;
    preview.replaceChildren(...copies(target, ".crop, .passage, .inputs"), ...copies(target, ".caption .where"));
    preview.hidden = false;
    const near = link.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = preview;
    const below = near.bottom + 8 + height <= innerHeight || near.top - 8 - height < 0;
    preview.style.left = `${clamp(near.left - 24, 8, document.documentElement.clientWidth - width - 8)}px`;
    preview.style.top = `${below ? near.bottom + 8 : near.top - 8 - height}px`;
  }

  function hidePreview() {
    preview.hidden = true;
  }

  function previewFocused() {
    const { link, target } = targetOf(document.activeElement);
    hidePreview();
    if (link?.matches(":focus-visible") && !returning) showPreview(link, target);
  }

  // Opening or closing the viewer reflows the report. The link stays where the reader's eye is.
  function setOpen(open) {
    const before = opener?.getBoundingClientRect().top;
    viewer.hidden = !open;
    document.documentElement.classList.toggle("viewing", open);
    fitTables();
    if (!opener) return;
    const covering = open && viewer.offsetLeft === 0;
    const wanted = covering ? Math.min(before, viewer.offsetTop / 2) : before;
    scrollBy(0, opener.getBoundingClientRect().top - wanted);
  }

  function siblings() {
    return exhibit ? [...document.querySelectorAll(`.exhibit[data-cell="${exhibit.dataset.cell}"]`)] : [];
  }

  function markCurrent() {
    for (const link of document.querySelectorAll(".cite[aria-current]")) link.removeAttribute("aria-current");
    if (!exhibit) return;
    for (const link of document.querySelectorAll(`.cite[href="#${exhibit.id}"]`)) link.setAttribute("aria-current", "true");
  }

  function markText(leaf) {
    for (const [name, span] of [["quoted", exhibit.dataset.quote], ["stated", exhibit.dataset.value]]) {
      const [start, end] = span.split(" ").map(Number);
      const inside = [...leaf.querySelectorAll("[data-start]")].filter(
        (stretch) => start <= Number(stretch.dataset.start) && Number(stretch.dataset.start) < end,
      );
      if (!inside.length) continue;
      const mark = Object.assign(document.createElement("span"), { className: name });
      inside[0].before(mark);
      mark.append(...inside);
    }
  }

  // In the app a page's picture comes from the server, and a background cannot tell that it has failed.
  function watchLoading(leaf) {
    const address = getComputedStyle(leaf).backgroundImage.slice('url("'.length, -'")'.length);
    if (address.startsWith("data:")) return;
    const failure = Object.assign(document.createElement("p"), { className: "leaf text", role: "alert" });
    failure.textContent = stage.dataset.unloaded;
    leaf.setAttribute("aria-busy", "true");
    Object.assign(new Image(), {
      onload: () => leaf.removeAttribute("aria-busy"),
      onerror: () => leaf.replaceWith(failure),
      src: address,
    });
  }

  // A computed value opens its inputs, each of which opens its page.
  function showWorking(target) {
    exhibit = null;
    working = target;
    const leaf = Object.assign(document.createElement("div"), { className: "leaf worked" });
    leaf.append(...copies(target, ".shown > *"));
    stage.replaceChildren(leaf);
    part(".about").replaceChildren(...copies(target, "h3, .claim"));
    part(".tools .where").textContent = document.querySelector("#workings h2").textContent;
    part("footer").replaceChildren();
    for (const hidden of [".steps", ".zooms", '[data-do="inputs"]']) part(hidden).hidden = true;
    hidePreview();
    markCurrent();
    setFit(null);
    setOpen(true);
  }

  function show(target) {
    if (target.matches(".working")) return showWorking(target);
    part('[data-do="inputs"]').hidden = !working;
    exhibit = target.matches(".exhibit") ? target : null;
    const sheet = exhibit ? document.getElementById(exhibit.dataset.page) : target;
    const leaf = sheet.querySelector(".leaf").cloneNode(true);
    const isText = leaf.matches(".text");
    if (exhibit && isText) markText(leaf);
    else if (exhibit) leaf.replaceChildren(...leaf.querySelectorAll("foreignObject"), ...copies(exhibit, "rect"));
    stage.replaceChildren(leaf);
    if (!isText) watchLoading(leaf);

    part(".about").replaceChildren(...(exhibit ? copies(exhibit, "h3, .claim") : copies(sheet, "h2")));
    const notes = [...sheet.querySelectorAll(".of-picture")].map((note) => note.textContent);
    const where = exhibit?.querySelector(".where").textContent;
    part(".tools .where").textContent = [where, ...notes].filter(Boolean).join(" · ");
    part("footer").replaceChildren(...(exhibit ? copies(exhibit, ".basis, .reason, .verdict") : []));
    const all = siblings();
    part(".steps").hidden = all.length < 2;
    part("output").textContent = `${all.indexOf(exhibit) + 1} ${part(".steps").dataset.of} ${all.length}`;
    part(".zooms").hidden = isText;
    part('[data-do="quote"]').hidden = !exhibit;

    hidePreview();
    markCurrent();
    setOpen(true);
    fitTo(leaf.querySelector(".quoted") ? "quote" : "page");
  }

  function close() {
    exhibit = null;
    markCurrent();
    setOpen(false);
    returning = true;
    opener?.focus({ preventScroll: true });
    returning = false;
  }

  function step(by) {
    const all = siblings();
    if (all.length > 1) show(all.at((all.indexOf(exhibit) + by) % all.length));
  }

  // The rectangle on the screen around all the marks of one kind.
  function around(selector) {
    const boxes = [...stage.querySelectorAll(selector)].map((mark) => mark.getBoundingClientRect());
    if (!boxes.length) return null;
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])));
    return new DOMRect(left, top, right - left, bottom - top);
  }

  // Where the citation's crop lies on the screen.
  function cropArea() {
    const leaf = stage.querySelector("svg");
    if (!leaf) return null;
    const page = leaf.getBoundingClientRect();
    const scale = page.width / leaf.viewBox.baseVal.width;
    const { x, y, width, height } = exhibit.querySelector(".crop").viewBox.baseVal;
    return new DOMRect(page.left + x * scale, page.top + y * scale, width * scale, height * scale);
  }

  // Centre the most that fits: the quote's lines, the quote, or the value. Failing all, show where the value starts.
  function centre() {
    const quote = around(".quoted");
    if (!quote) return;
    const first = (stage.querySelector(".stated") ?? stage.querySelector(".quoted")).getBoundingClientRect();
    const areas = [cropArea(), quote, around(".stated"), first];
    const frame = stage.getBoundingClientRect();
    const offset = (start, length, room) => {
      const box = areas.find((area) => area && area[length] <= room + 1);
      return box ? box[start] - frame[start] - (room - box[length]) / 2 : first[start] - frame[start] - 12;
    };
    stage.scrollBy(offset("left", "width", stage.clientWidth), offset("top", "height", stage.clientHeight));
  }

  function setFit(to) {
    fit = to;
    for (const name of ["quote", "page"]) part(`[data-do="${name}"]`).setAttribute("aria-pressed", name === to);
  }

  function fitTo(to) {
    setFit(to);
    const leaf = stage.querySelector("svg");
    if (leaf) {
      const { width, height } = leaf.viewBox.baseVal;
      let scale = Math.min(stage.offsetWidth / width, (stage.offsetHeight - 2) / height) * 0.99;
      if (to === "quote") {
        const crop = exhibit.querySelector(".crop");
        const line = Number(crop.dataset.line);
        const shown = leaf.getBoundingClientRect().width / width;
        const across = (box) => stage.clientWidth / (box.width / shown + 3 * line);
        const fitted = stage.clientWidth / crop.viewBox.baseVal.width;
        scale = fitted * line >= SMALLEST_LINE ? Math.min(fitted, LARGEST_LINE / line) : EASY_LINE / line;
        const value = around(".stated");
        if (value) scale = Math.min(scale, Math.max(across(value), (0.8 * SMALLEST_LINE) / line));
      }
      leaf.style.width = `${width * scale}px`;
    }
    centre();
  }

  // Zoom about a point of the stage, which stays where it is.
  function zoom(by, x = stage.clientWidth / 2, y = stage.clientHeight / 2) {
    const leaf = stage.querySelector("svg");
    if (!leaf) return;
    setFit(null);
    const frame = stage.getBoundingClientRect();
    const before = leaf.getBoundingClientRect();
    leaf.style.width = `${clamp(before.width * by, 120, 4 * leaf.viewBox.baseVal.width)}px`;
    const after = leaf.getBoundingClientRect();
    const grown = after.width / before.width;
    stage.scrollBy(
      after.left + (frame.left + x - before.left) * grown - frame.left - x,
      after.top + (frame.top + y - before.top) * grown - frame.top - y,
    );
  }

  const actions = {
    close,
    inputs: () => showWorking(working),
    previous: () => step(-1),
    next: () => step(1),
    in: () => zoom(1.4),
    out: () => zoom(1 / 1.4),
    quote: () => stage.querySelector(".quoted") && fitTo("quote"),
    page: () => fitTo("page"),
  };
  const keys = { ArrowLeft: "previous", ArrowRight: "next", "+": "in", "=": "in", "-": "out", 0: "page", 1: "quote" };

  document.addEventListener("click", (event) => {
    const button = event.target.closest("#viewer [data-do]");
    if (button) return actions[button.dataset.do]();
    const { link, target } = targetOf(event.target);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!viewer.contains(link)) [opener, working] = [link, null];
    show(link.closest(".exhibit") ?? target);
    if (link.matches(".whole")) fitTo("page");
    viewer.focus({ preventScroll: true });
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") {
      hidePreview();
      if (!viewer.hidden) close();
    } else if (viewer.contains(event.target) && Object.hasOwn(keys, event.key)) {
      if (event.target === stage && event.key.startsWith("Arrow")) return; // there they scroll the page
      event.preventDefault();
      actions[keys[event.key]]();
    }
  });

  document.addEventListener("pointerover", (event) => {
    const { link, target } = targetOf(event.target);
    hidePreview();
    if (link && event.pointerType !== "touch") showPreview(link, target);
  });
  document.addEventListener("focusin", previewFocused);
  document.addEventListener("focusout", hidePreview);
  addEventListener("scroll", () => {
    const { link, target } = targetOf(document.querySelector("main a:hover") ?? document.activeElement);
    if (link && !preview.hidden) showPreview(link, target);
  });
  addEventListener("resize", () => !viewer.hidden && fit && fitTo(fit));

  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1 || !stage.querySelector("svg")?.contains(event.target)) return;
    stage.scrollBy(-event.movementX, -event.movementY);
  });
  stage.addEventListener("wheel", (event) => {
    if (!event.ctrlKey || !stage.querySelector("svg")) return; // a pinch on a trackpad arrives with ctrlKey
    event.preventDefault();
    const frame = stage.getBoundingClientRect();
    zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), event.clientX - frame.left, event.clientY - frame.top);
  }, { passive: false });

  // The report of one question opens at its answer.
  if (viewer.hasAttribute("data-opens")) addEventListener("load", () => document.querySelector("main a.cite")?.click());
})();

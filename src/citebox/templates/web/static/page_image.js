// Draws a page, or a part of one, upright and with its marks. Boxes stay in the page's own 0–1 throughout.
import { part, shape, tag } from "./dom.js";
import { get } from "./server.js";

const HEIGHT = 2000; // of a page in drawing units; the server cuts its crops in the same
const KEPT = 40;
const NOTICES = { loading: "Loading…", failed: "The picture could not be loaded.", shown: "" };
const pages = new Map();

// A page's words and, held so that the browser keeps it decoded, its picture.
export function load({ url, aspect }) {
  if (!pages.has(url)) {
    const image = aspect && Object.assign(new Image(), { src: `${url}/image` });
    if (image) image.decode().catch(() => {}); // whoever shows it reports the failure
    const words = get(url);
    words.catch(() => pages.delete(url));
    pages.set(url, { image, words });
    if (pages.size > KEPT) pages.delete(pages.keys().next().value);
  }
  return pages.get(url).words;
}

export function sizeOf(aspect, turn) {
  return turn % 2 ? [HEIGHT, HEIGHT * aspect] : [HEIGHT * aspect, HEIGHT];
}

export function rectangle(aspect, [x0, y0, x1, y1], kind, margin = 0) {
  const [width, height] = sizeOf(aspect, 0);
  const by = margin * Math.min((x1 - x0) * width, (y1 - y0) * height);
  return shape("rect", {
    class: kind, x: x0 * width - by, y: y0 * height - by, width: (x1 - x0) * width + 2 * by, height: (y1 - y0) * height + 2 * by,
  });
}

// Lines that stand one under another get one outline, since each one's own would strike through its neighbours.
function outlines({ value_boxes: boxes, turn }) {
  const [from, to] = turn % 2 ? [1, 3] : [0, 2];
  const stacked = (a, b) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 0.5 * Math.min(a[to] - a[from], b[to] - b[from]);
  if (boxes.length < 2 || !boxes.slice(1).every((box, index) => stacked(box, boxes[index]))) return [boxes, 0.16];
  const edge = (side, extreme) => extreme(...boxes.map((box) => box[side]));
  return [[[edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)]], 0.16 / boxes.length];
}

export function marks(place, kind = "") {
  const [boxes, margin] = outlines(place);
  return [
    place.boxes.map((box) => rectangle(place.aspect, box, `quoted ${kind}`, 0.08)),
    boxes.map((box) => rectangle(place.aspect, box, `stated ${kind}`, margin)),
  ].flat();
}

// A page, or the `frame` of it, turned anticlockwise by `turn` quarters, with `children` drawn over it. Until its pixels
// have come it says so, since blank paper would mean that nothing is printed there. Its `data-picture` has the state.
export function picture({ url, aspect, turn }, attributes, children, frame = [0, 0, ...sizeOf(aspect, turn)]) {
  const [width, height] = sizeOf(aspect, 0);
  const shift = [[0, 0], [0, width], [width, height], [height, 0]][turn];
  const [x, y, across, down] = frame;
  const notice = shape("text", { class: "notice", x: x + across / 2, y: y + down / 2, "font-size": Math.min(down * 0.7, across / 22) });
  const tell = (state) => {
    [svg.dataset.picture, notice.textContent] = [state, NOTICES[state]];
    svg.dispatchEvent(new Event("picture", { bubbles: true }));
  };
  const image = () => shape("image", {
    href: `${url}/image`, width, height, preserveAspectRatio: "none", onload: () => tell("shown"), onerror: () => tell("failed"),
  });
  const onretry = () => {
    part("image", svg).replaceWith(image());
    tell("loading");
  };
  const svg = shape("svg", { ...attributes, role: "img", viewBox: frame.join(" "), onretry },
    shape("g", { transform: `translate(${shift}) rotate(${-90 * turn})` }, image(), children), notice);
  tell("loading");
  return svg;
}

export function retryPictures() {
  for (const svg of document.querySelectorAll('[data-picture="failed"]')) svg.dispatchEvent(new Event("retry"));
}
document.addEventListener("signedinagain", retryPictures);

// The original pixels around a place or, where there are none, its passage.
export function crop(place) {
  if (!place.window) {
    return tag("p", { class: "passage", dir: "auto" }, place.passage.map(([text, kind]) =>
      kind === "context" ? text : tag("mark", { class: kind === "value" ? "stated" : "quoted" }, text)));
  }
  const [x0, y0, x1, y1] = place.window;
  const svg = picture(place, { class: "crop", "aria-label": place.quote || place.where }, marks(place), [x0, y0, x1 - x0, y1 - y0]);
  svg.style.setProperty("--lines", place.lines_wide);
  svg.style.aspectRatio = `${x1 - x0} / ${y1 - y0}`;
  return svg;
}

// A text with marks. The server counts characters, where a JavaScript string counts halves of some.
export function markedText(text, spans) {
  const characters = [...text];
  const edges = [...new Set([0, characters.length, ...spans.flatMap(({ span }) => span)])].sort((a, b) => a - b);
  return edges.slice(1).map((end, index) => {
    const start = edges[index];
    const kinds = spans.filter(({ span }) => span[0] <= start && end <= span[1]).map(({ kind }) => kind);
    const piece = characters.slice(start, end).join("");
    return kinds.length ? tag("span", { class: kinds.join(" ") }, piece) : piece;
  });
}

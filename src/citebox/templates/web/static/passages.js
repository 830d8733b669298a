// Shows each passage that a search found on its page.
import { part } from "./dom.js";
import * as viewer from "./page_viewer.js";

const documents = JSON.parse(part("#review").dataset.documents);
const places = JSON.parse(part("#review").dataset.places); // for each passage, those of its words
const buttons = [...document.querySelectorAll("#passages button")];
const marked = places.flat().map((place) => ({ place, kind: "lead" }));
const firstPage = { url: `${documents[0].url}/pages/1`, document: documents[0].id, page: 1, boxes: [], value_boxes: [] };

function show(chosen) {
  const place = places[chosen]?.[0];
  buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
  viewer.present(documents, marked, place, firstPage, true);
  if (place) viewer.loaded().then(() => (viewer.enlarge(), viewer.open(place)), () => {}); // the viewer reports a failure
}

buttons.forEach((button, index) => button.addEventListener("click", () => show(index)));
part("#tools").addEventListener("click", ({ target }) => viewer.actions[target.closest("[data-do]")?.dataset.do]?.());
show(0);

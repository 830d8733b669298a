// Finds words in the case's documents. Enter steps through the places, and Escape gives the keys back.
import * as cursor from "./cursor.js";
import { part } from "./dom.js";
import { get } from "./server.js";
import { visit } from "./page_viewer.js";

export const input = part("#tools .finding input");
const count = part("#tools .finding output");
let url = null;
let found = null; // {words, places, at}

export function reset(item) {
  [url, found, input.value, count.value] = [item?.url, null, "", ""];
  input.blur();
}

export const focus = () => (input.focus(), input.select());

export async function step(by) {
  const [words, of] = [input.value, url];
  if (found?.words !== words) {
    const places = await get(`${of}/find?${new URLSearchParams({ words })}`);
    if (of !== url || words !== input.value) return;
    found = { words, places, at: -1 };
  }
  const { length } = found.places;
  found.at = (found.at + by + length) % length;
  count.value = length ? `${found.at + 1} of ${length}` : "None";
  if (!length) return;
  visit(found.places[found.at]);
  if (cursor.isOn()) await cursor.follow(found.places[found.at]);
}

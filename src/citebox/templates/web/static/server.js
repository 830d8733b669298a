// Requests to citebox. Every failure becomes a Refusal whose message can be shown as it is.
import { csrf, inSession } from "./session.js";

export { csrf };
export const UNREACHABLE = "citebox does not answer. Check that it is running and that you are connected.";
const TOO_LARGE = "That is more than the server takes at once. Send fewer or smaller files.";
const PATIENCE = 60_000;

export class Refusal extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

export function refusal(status, text) {
  try {
    return new Refusal(JSON.parse(text).error, status);
  } catch {
    return new Refusal(status === 413 ? TOO_LARGE : UNREACHABLE, status); // a proxy's own page
  }
}

const unreachable = () => Promise.reject(new Refusal(UNREACHABLE));

// If the session has ended, the response waits until the person has signed in again.
const request = (url, { headers, ...options } = {}, patience = null) =>
  inSession(() =>
    fetch(url, { signal: patience && AbortSignal.timeout(patience), ...options, headers: { ...csrf, Accept: "application/json", ...headers } }));

async function ask(url, options) {
  let response, text;
  try {
    response = await request(url, options, PATIENCE);
    text = await response.text();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  if (!response.ok || !response.headers.get("Content-Type")?.includes("json")) throw refusal(response.status, text);
  return JSON.parse(text);
}

// For long work. The reply is a line of JSON for each step, and its last says that it is done.
export async function follow(url, body, signal, hear) {
  const response = await request(url, { method: "POST", body, signal }).catch(unreachable);
  if (!response.ok) throw refusal(response.status, await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await reader.read().catch(unreachable);
    if (done) return unreachable();
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const event of lines.map((line) => JSON.parse(line))) {
      if (event.done) return;
      hear(event);
    }
  }
}

// A download, under the name that the server gives it. It may take minutes to make.
export async function getFile(url) {
  const response = await request(url).catch(unreachable);
  if (!response.ok) throw refusal(response.status, await response.text());
  const name = response.headers.get("Content-Disposition")?.match(/filename\*=UTF-8''(.+)/)?.[1];
  if (!name) return unreachable(); // a proxy's own page
  const content = await response.blob().catch(unreachable);
  return new File([content], decodeURIComponent(name), { type: content.type });
}

export const get = (url) => ask(url);
export const post = (url, body = {}, headers = {}) =>
  ask(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

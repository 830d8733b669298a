// Requests to citebox. Every failure becomes a Refusal whose message can be shown as it is.
export const UNREACHABLE = "citebox does not answer. Check that it is running and that you are connected.";
const PATIENCE = 60_000;

export const csrf = { "X-CSRF-Token": document.querySelector('meta[name="csrf-token"]').content };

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
    return new Refusal(UNREACHABLE, status); // a proxy's own page
  }
}

const unreachable = () => Promise.reject(new Refusal(UNREACHABLE));

async function ask(url, options) {
  let response, text;
  try {
    response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE), ...options });
    text = await response.text();
  } catch {
    throw new Refusal(UNREACHABLE);
  }
  if (!response.ok || !response.headers.get("Content-Type")?.includes("json")) throw refusal(response.status, text);
  return JSON.parse(text);
}

// For long work. The reply is a line of JSON for each step, and its last says that it is done.
export async function follow(url, body, signal, hear) {
  const response = await fetch(url, { method: "POST", headers: { ...csrf, Accept: "application/json" }, body, signal }).catch(unreachable);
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
  const response = await fetch(url, { headers: { Accept: "application/json" } }).catch(unreachable);
  if (!response.ok) throw refusal(response.status, await response.text());
  const name = response.headers.get("Content-Disposition")?.match(/filename\*=UTF-8''(.+)/)?.[1];
  if (!name) return unreachable(); // a proxy's own page
  const content = await response.blob().catch(unreachable);
  return new File([content], decodeURIComponent(name), { type: content.type });
}

export const get = (url) => ask(url, { headers: { Accept: "application/json" } });
export const post = (url, body = {}, headers = {}) =>
  ask(url, {
    method: "POST",
    headers: { ...csrf, Accept: "application/json", "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });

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

export const get = (url) => ask(url, { headers: { Accept: "application/json" } });
export const post = (url, body = {}) =>
  ask(url, {
    method: "POST",
    headers: { ...csrf, Accept: "application/json", "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

// Keeps the form editor's text on the server as it is typed, for this person alone. The browser stores none of it.
// The page's key stands in for the session, so what is typed after that has ended is kept too.
const PAUSE = 250;
const RETRY = 5000;

export class UnsavedText {
  // `state` gives what is to be kept, or null if the text is as it was saved.
  constructor(key, state) {
    [this.key, this.state] = [key, state];
    [this.stored, this.sending] = [JSON.stringify(state()), Promise.resolve()];
    addEventListener("beforeunload", () => this.send());
    document.addEventListener("visibilitychange", () => this.send());
  }

  changed(wait = PAUSE) {
    this.timer ??= setTimeout(() => this.send(), wait);
  }

  send() {
    clearTimeout(this.timer);
    this.timer = null;
    return (this.sending = this.sending.then(async () => {
      const state = JSON.stringify(this.state());
      if (state === this.stored) return;
      const body = new Blob([`{"unsaved":${state}}`], { type: "application/json" });
      const keepalive = body.size < 60_000; // browsers refuse a larger request that is to outlast its page
      const options = { method: "POST", headers: { "X-Editor-Key": this.key }, body, keepalive, signal: AbortSignal.timeout(60_000) };
      const response = await fetch("/forms/unsaved", options).catch(() => null);
      if (response?.ok) this.stored = state;
      else if (!response || response.status >= 500) this.changed(RETRY);
    }));
  }

  // The text was saved as a form, and what is typed from now on belongs to that one.
  async moveTo(key) {
    const state = this.state;
    this.state = () => null;
    await this.send();
    [this.key, this.state, this.stored] = [key, state, "null"];
    this.changed();
  }
}

// Follows an upload while it is read, and goes on to its report when there is one and nothing went wrong.
import { fill, part, tag } from "./dom.js";
import { refresh } from "./failures.js";
import { get } from "./server.js";

const EVERY = 350;
const listed = new Set(); // several workers finish cases in any order
const failures = part("#failures");
let [turn, isRetried] = [0, false];

async function follow(own) {
  try {
    const upload = await get(`${location.pathname}/progress`);
    if (own !== turn) return;
    if (upload.next && !isRetried) return location.replace(upload.next);
    part("#doing").textContent = upload.doing;
    if (upload.share) part("progress").value = upload.share;
    part("progress").hidden = part("#leave").hidden = upload.done;
    fill(part("#problems"), upload.notes.map((text) => tag("li", { class: "complaint" }, text)));
    fill(part("#duplicates"), upload.duplicates.map((text) => tag("li", {}, text)));
    for (const { name, url, form } of upload.cases) {
      if (!listed.has(url)) part("#made").append(tag("li", {}, tag("a", { href: url }, tag("bdi", {}, name)), form && [" ", tag("bdi", { class: "note" }, form)]));
      listed.add(url);
    }
    part("#onward").hidden = part("#own-cases").hidden = !upload.cases.length;
    part("#sort").hidden = !upload.unsorted;
    part("#complaint").textContent = "";
    if (upload.done) return refresh();
  } catch (error) {
    part("#complaint").textContent = error.message;
    if (error.status >= 400 && error.status < 500) return;
  }
  setTimeout(follow, EVERY, own);
}
follow(turn);
failures.addEventListener("dismissed", () => follow(++turn));

// A file that is added to a case which was made without it is an upload of its own.
failures.addEventListener("retried", ({ detail: { uploads, left } }) => {
  const other = uploads.findLast((id) => id !== failures.dataset.upload);
  if (other && !left && uploads.length === 1) return location.assign(`/uploads/${other}`);
  isRetried ||= Boolean(other); // its case is not ready yet, so this page does not go on to it
  follow(++turn);
});

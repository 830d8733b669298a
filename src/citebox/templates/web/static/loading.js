// Says that another page or a download is on its way. A large report can take many seconds.
import { part, tag } from "./dom.js";
import { getFile } from "./server.js";

const notice = part("#loading");
const preparing = new Set(); // the addresses of downloads
let leaving = false;

function show() {
  notice.textContent = leaving ? "Loading…" : preparing.size ? "Preparing the download…" : "";
}

function setLeaving(is) {
  leaving = is;
  show();
}

// A browser without this interface shows only its own progress bar.
window.navigation?.addEventListener("navigate", ({ destination, downloadRequest }) => {
  setLeaving(!destination.sameDocument && downloadRequest === null);
});
window.navigation?.addEventListener("navigateerror", () => setLeaving(false));

// A browser tells a page nothing of a download that it fetches itself, neither its end nor its failure.
async function download(address) {
  if (preparing.has(address)) return;
  preparing.add(address);
  part("#complaint").textContent = "";
  show();
  try {
    const file = await getFile(address);
    const href = URL.createObjectURL(file);
    tag("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    part("#complaint").textContent = `Not downloaded. ${error.message}`;
  }
  preparing.delete(address);
  show();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  download(link.href);
});

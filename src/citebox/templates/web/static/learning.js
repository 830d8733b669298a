// Follows the learning that is under way, and shows the page afresh when it has ended.
import { part } from "./dom.js";
import { get } from "./server.js";

const EVERY = 500;

async function follow() {
  try {
    const { doing } = await get("/learning/progress");
    if (!doing) return location.reload();
    part("#doing").textContent = doing;
    part("#complaint").textContent = "";
  } catch (error) {
    part("#complaint").textContent = error.message;
    if (error.status >= 400 && error.status < 500) return;
  }
  setTimeout(follow, EVERY);
}
if (document.querySelector("#doing")) follow();

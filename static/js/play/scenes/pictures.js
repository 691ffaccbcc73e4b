// An open picker follows the class: a child who is added appears, and one who is moved goes.
import { fetchBriefly, stage } from "../page/stage.js";
import { fitTiles } from "./picker.js";
import { hidePointer, pointSoon } from "./pointer.js";

const PULSE_MS = 4000;
const UNTOUCHED_MS = 1500;

let lastTouch = 0;

/** Pictures must not shift under a finger, nor while a child or a grown-up is choosing. */
const isInUse = (picker) =>
  Date.now() - lastTouch < UNTOUCHED_MS ||
  picker.querySelector(".check:not([hidden]), .htmx-request");

async function pulse() {
  const picker = stage.querySelector(".picker");
  if (!picker || document.hidden) return;
  if (Date.now() - lastTouch > picker.dataset.idle * 1000) return htmx.ajax("get", "/", stage);
  if (isInUse(picker)) return;
  const options = { headers: { "HX-Request": "true" } };
  const reply = await fetchBriefly(picker.querySelector("[data-pulse]").dataset.pulse, options);
  if (reply.headers.has("HX-Redirect")) return location.reload();
  if (reply.status !== 200) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (!picker.isConnected || isInUse(picker)) return;
  // Pip stays as he is, so that a roomful of tablets doesn't say hello at once.
  for (const part of [".felt", ".check"]) picker.querySelector(part).replaceWith(fresh.querySelector(part));
  htmx.process(picker);
  fitTiles();
  hidePointer();
  pointSoon();
}

const pulseQuietly = () => pulse().catch(() => {});
setInterval(pulseQuietly, PULSE_MS);
document.addEventListener("visibilitychange", pulseQuietly);
for (const use of ["pointerdown", "click"]) addEventListener(use, () => (lastTouch = Date.now()), true);

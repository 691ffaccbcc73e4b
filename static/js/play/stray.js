// A touch on a card or a board that is no choice just now. Pip asks again, and for a child who
// keeps at it he climbs the hints, as he would for a wrong tap.
import { repeat } from "./scene.js";
import { post, stage, table } from "./stage.js";

const PATIENCE = 3;

let touched;
let times = 0;

export function stray(target) {
  const thing = target.closest("[data-place], [data-seat], .answer");
  // A touch between the things to count is only a finger that missed.
  if (!thing || thing.querySelector("[data-thing]")) return;
  if (!table().dataset.progress) return;
  const name = thing.dataset.place ?? thing.dataset.seat ?? thing.value;
  [touched, times] = [name, name === touched ? times + 1 : 1];
  if (times >= PATIENCE) post({ tap: "stray" });
  else if (!document.body.classList.contains("speaking")) repeat();
}

stage.addEventListener("htmx:afterSettle", () => {
  if (table()?.dataset.progress !== "missed") touched = null;
});

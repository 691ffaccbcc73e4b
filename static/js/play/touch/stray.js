// A touch on a card or a board that is no choice just now. Pip asks again, and for a child who
// keeps at it he climbs the hints, as he would for a wrong tap.
import { post, stage, table } from "../page/stage.js";
import { repeat } from "../scenes/prompting.js";
import { isSpeaking } from "../sound/voice.js";

const PATIENCE = 3;

let touched;
let times = 0;

export function stray(target) {
  const thing = target.closest("[data-place], [data-seat], .answer");
  // A touch between the things to count is only a finger that missed.
  if (!thing || thing.querySelector("[data-thing]")) return;
  // A child who has learnt to touch each thing will touch those of a story as it is told.
  if (!table().dataset.progress || (thing.querySelector(".show") && isSpeaking())) return;
  const name = thing.dataset.place ?? thing.dataset.seat ?? thing.value;
  [touched, times] = [name, name === touched ? times + 1 : 1];
  if (times >= PATIENCE) post({ tap: "stray" });
  else if (!isSpeaking()) repeat();
}

stage.addEventListener("htmx:afterSettle", () => {
  if (table()?.dataset.progress !== "missed") touched = null;
});

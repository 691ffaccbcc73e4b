// The solo timer's hands. The server keeps the real time, and sets them at each tap.
import { stage, table } from "../page/stage.js";

const LONGEST_THOUGHT = 30;

setInterval(() => {
  const clock = stage.querySelector("[data-seconds]");
  if (!clock || !["draw", "place"].includes(table().dataset.wait)) return;
  clock.thought = Math.min((clock.thought ?? 0) + 1, LONGEST_THOUGHT);
  const seconds = Math.floor(Number(clock.dataset.seconds) + clock.thought);
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}, 1000);

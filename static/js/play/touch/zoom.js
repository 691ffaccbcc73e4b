// Among many boards a flipping king's targets are small, so the first touch enlarges one board.
import { holdFor, SETTLE_MS } from "../page/busy.js";
import { stage, table } from "../page/stage.js";

const MOST_AT_FULL_SIZE = 2;

stage.addEventListener("click", (event) => {
  const board = event.target.closest(".layout-flip .main .board");
  const crowded = board && table().querySelectorAll(".main .board").length > MOST_AT_FULL_SIZE;
  // A touch arrives as a script's click. The browser's own is from a keyboard, which can't slip.
  if (!crowded || event.isTrusted) return;
  const flips = board.classList.contains("zoomed") && event.target.closest("button");
  if (flips) return;
  event.preventDefault();
  board.classList.toggle("zoomed");
  holdFor(SETTLE_MS);
});

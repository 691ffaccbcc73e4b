// Among many boards a flipping king's targets are small, so the first touch enlarges one board.
import { holdFor, SETTLE_MS } from "../page/busy.js";

/** Says whether that is what this touch did. On an enlarged board, one that misses shrinks it. */
export function zoom(touched) {
  const board = touched.closest(".layout-flip:not(.main-1, .main-2) .main .board");
  if (!board || (board.matches(".zoomed") && touched.closest("button"))) return false;
  board.classList.toggle("zoomed");
  holdFor(SETTLE_MS);
  return true;
}

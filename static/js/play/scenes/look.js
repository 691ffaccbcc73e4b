// A quick look: the card hides itself. A touch shows it again, for as long as the child needs.
import { remember, remembered } from "../page/memory.js";
import { stage } from "../page/stage.js";
import { noteTouch } from "./prompting.js";

// Two seconds, once the card has landed.
const LOOK_MS = 2300;

let hiding;

/** Only a look that the child has been there for is used up. */
export function beginLook() {
  clearTimeout(hiding);
  const cover = stage.querySelector("[data-cover]");
  if (!cover) return;
  const { looked, lookedAgain } = remembered();
  cover.hidden = !looked || lookedAgain;
  if (looked || document.hidden) return;
  hiding = setTimeout(() => {
    remember({ looked: true });
    beginLook();
  }, LOOK_MS);
}

document.addEventListener("visibilitychange", beginLook);

stage.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-cover]")) return;
  remember({ lookedAgain: true });
  noteTouch("cover");
  beginLook();
});

// A quick look: the card hides itself, and a touch shows it again.
import { remember, remembered } from "./memory.js";
import { stage } from "./stage.js";

// Two seconds, once the card has landed.
const LOOK_MS = 2300;

export function beginLook() {
  const cover = stage.querySelector("[data-cover]");
  if (cover && remembered().looks) cover.hidden = false;
  else if (cover) look(cover);
}

function look(cover) {
  remember({ looks: (remembered().looks ?? 0) + 1 });
  cover.hidden = true;
  setTimeout(() => (cover.hidden = false), LOOK_MS);
}

stage.addEventListener("click", ({ target }) => target.matches("[data-cover]") && look(target));

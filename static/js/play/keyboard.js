// A swap throws away the focused element, so each scene puts the focus somewhere useful.
import { stage, tapButton } from "./stage.js";

const FIRST_TO_COUNT = "[data-thing]:not(.plot *, .flock *)";

let usesKeyboard = false;
let lastValue;

export function placeFocus(scene) {
  if (!usesKeyboard) return;
  const sameTask = scene.dataset.progress !== "fresh" && tapButton(lastValue);
  (
    (scene.dataset.progress !== "counting" && scene.querySelector(FIRST_TO_COUNT)) ||
    sameTask ||
    tapButton("deck") ||
    tapButton("next") ||
    scene.querySelector("[data-caption]")
  ).focus();
}

stage.addEventListener("htmx:beforeSwap", () => (lastValue = document.activeElement.value));
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

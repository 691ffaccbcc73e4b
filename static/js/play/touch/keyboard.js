// A swap throws away the focused element, so each scene puts the focus somewhere useful.
import { scene, stage, tapButton } from "../page/stage.js";

const FIRST_TO_COUNT = "[data-thing]:not(.plot *, .flock *)";

let usesKeyboard = false;
let lastValue;

export function placeFocus() {
  if (!usesKeyboard) return;
  const { progress } = scene().dataset;
  const sameTask = progress !== "fresh" && tapButton(lastValue);
  (
    (progress !== "counting" && stage.querySelector(FIRST_TO_COUNT)) ||
    sameTask ||
    tapButton("deck") ||
    tapButton("next") ||
    stage.querySelector("[data-caption]")
  ).focus();
}

stage.addEventListener("htmx:beforeSwap", () => (lastValue = document.activeElement.value));
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

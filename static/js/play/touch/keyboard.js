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
    stage.querySelector(".due > .target") ||
    sameTask ||
    tapButton("deck") ||
    tapButton("next") ||
    stage.querySelector("[data-caption]")
  ).focus();
}

// A shape in a drawing is no real button.
stage.addEventListener("keydown", (event) => {
  if (!event.target.matches('svg [role="button"]') || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});

stage.addEventListener("htmx:beforeSwap", () => (lastValue = document.activeElement.value));
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

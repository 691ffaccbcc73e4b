// Small children slide, press long, tap twice and rest a hand on the glass, and the browser's own
// click is lost or doubled by each. So a touch is judged here, from where and when it began.
import { goOn, isBusy, resumeScene } from "./scene.js";
import { stage, table } from "./stage.js";
import { isLocked } from "./voice.js";

const RESTING_MS = 4000;
const PALM_PX = 120;
const DOUBLE_TAP_MS = 600;
const DRAG_PX = 12;

const touches = new Map();
let lastTap = {};
let lastLift = -Infinity;

stage.addEventListener("pointerdown", (event) => {
  if (event.button || Math.max(event.width, event.height) > PALM_PX) return;
  const button = event.target.closest("button:enabled");
  if (isBusy() && button?.name === "tap" && table().dataset.wait !== "watch") return;
  const canDrag = table()?.dataset.wait === "place" || table()?.dataset.ask === "help-pip";
  const card = canDrag && !isBusy() && event.target.closest(".hand .card");
  button?.classList.add("pressed");
  touches.set(event.pointerId, { down: event, button, card, locked: isLocked() });
});

addEventListener("pointermove", (event) => {
  const { down, card } = touches.get(event.pointerId) ?? {};
  if (!card) return;
  const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
  if (Math.hypot(x, y) > DRAG_PX) card.style.transform = `translate(${x}px, ${y}px) scale(.75)`;
});

addEventListener("pointercancel", (event) => release(event));

addEventListener("pointerup", (event) => {
  lastLift = event.timeStamp;
  const touch = release(event);
  // A touch that began on an earlier scene was not meant for this one.
  if (!touch?.down.target.isConnected) return;
  if (touch.card) return tap(dropTarget(event), event);
  if (event.timeStamp - touch.down.timeStamp > RESTING_MS) return;
  if (touch.button) return tap(touch.button, event);
  if (touch.locked && table()) resumeScene();
  else if (table()?.dataset.wait === "watch") goOn();
  else tap(touch.down.target.closest(".layout-flip .main .board"), event);
});

// The native click that follows a touch would count twice. A keyboard's has no detail.
stage.addEventListener("click", (event) => {
  const button = event.target.closest("button, .board");
  const followsTouch = event.detail > 0 && event.timeStamp - lastLift < DOUBLE_TAP_MS;
  const tooSoon = button?.name === "tap" && isBusy() && table().dataset.wait !== "watch";
  if (button && (followsTouch || tooSoon)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}, true);

for (const gesture of ["contextmenu", "dragstart", "gesturestart"]) {
  addEventListener(gesture, (event) => event.preventDefault());
}

function release(event) {
  const touch = touches.get(event.pointerId);
  touches.delete(event.pointerId);
  touch?.button?.classList.remove("pressed");
  if (touch?.card) touch.card.style.transform = "";
  return touch;
}

function dropTarget({ clientX, clientY }) {
  return document.elementsFromPoint(clientX, clientY).find((each) => each.matches('[name="tap"]'));
}

function tap(button, { timeStamp }) {
  if (!button) return;
  const which = button.value || button.getAttribute("aria-label");
  const doubled = which === lastTap.which && timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  if (doubled && (table()?.dataset.progress === "counting" || button.name !== "tap")) return;
  lastTap = { which, timeStamp };
  button.click();
}

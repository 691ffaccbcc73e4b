// Small children slide, press long, tap twice and rest a hand on the glass, and the browser's own
// click is lost or doubled by each. So a touch is judged here, from where and when it began.
import { isBusy } from "./busy.js";
import { mayRunOn, runOn } from "./runs.js";
import { goOn, sayScene } from "./scene.js";
import { isFinger, stage, table } from "./stage.js";
import { stray } from "./stray.js";
import { isLocked } from "./voice.js";

const RESTING_MS = 4000;
const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PX = 60;
const DRAG_PX = 12;

const touches = new Map();
let lastTap = { at: -Infinity };
let lastLift = -Infinity;

const pointOf = ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, at: timeStamp });
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const isMove = (element) => element?.matches('#table:not([data-wait="watch"]) [name="tap"]');

stage.addEventListener("pointerdown", (event) => {
  const { target } = event;
  if (!isFinger(event) || target.closest("[data-thing]")) return;
  const button = target.closest("button:enabled");
  const early = isBusy();
  const canDrag = table()?.matches('[data-wait="place"], [data-ask="help-pip"]') && !early;
  const card = canDrag && !button && target.closest(".hand .card");
  if (!early || !isMove(button)) button?.classList.add("pressed");
  touches.set(event.pointerId, { down: pointOf(event), target, button, card, early });
});

addEventListener("pointermove", (event) => {
  const { down, card } = touches.get(event.pointerId) ?? {};
  const now = pointOf(event);
  if (!card || distance(down, now) < DRAG_PX) return;
  card.style.transform = `translate(${now.x - down.x}px, ${now.y - down.y}px) scale(.5)`;
});

addEventListener("pointercancel", release);

addEventListener("pointerup", (event) => {
  const [touch, up] = [release(event), pointOf(event)];
  lastLift = up.at;
  // A finger that was already down when another tapped was only resting.
  if (!touch || touch.down.at < lastTap.at) return;
  if (touch.card && distance(touch.down, up) >= DRAG_PX) drop(touch.card, up);
  else if (up.at - touch.down.at > RESTING_MS) return;
  else if (isMove(touch.button)) move(touch, up);
  else if (touch.target.isConnected && !isSecondHalf(touch.down)) press(touch, up);
});

// The browser's click after a touch would count twice. A keyboard's has no detail.
stage.addEventListener(
  "click",
  (event) => {
    const button = event.isTrusted && event.target.closest("button, .board");
    const followsTouch = event.detail > 0 && event.timeStamp - lastLift < DOUBLE_TAP_MS;
    if (button && (followsTouch || (isMove(button) && isBusy()))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  },
  true,
);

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

function drop(card, up) {
  if (card.isConnected) tap(document.elementsFromPoint(up.x, up.y).find(isMove), up);
}

/** A touch meant for a busy table, or for an earlier one, counts only as part of a run. */
function move({ button, early }, up) {
  if (!early && button.isConnected) return tap(button, up);
  if (button.value === lastTap.value || !mayRunOn()) return;
  lastTap = { ...up, value: button.value };
  runOn(button);
}

/** By place, since the first half may have put something else under the finger. */
const isSecondHalf = (down) =>
  down.at - lastTap.at < DOUBLE_TAP_MS && distance(down, lastTap) < DOUBLE_TAP_PX;

function press({ button, target, early }, up) {
  const boardToEnlarge = target.closest(".layout-flip:not(.main-1, .main-2) .main .board");
  if (button && button.name !== "tap") tap(button, up);
  else if (isLocked()) sayScene();
  else if (table()?.dataset.wait === "watch") hurry(button);
  else if (boardToEnlarge) tap(boardToEnlarge, up);
  else if (table() && !early) stray(target);
}

/** A touch just anywhere doesn't skip a lesson or a total. */
function hurry(button) {
  if (button || !table().hasAttribute("data-unhurried")) goOn();
}

function tap(element, up) {
  if (!element) return;
  lastTap = { ...up, value: element.value };
  element.click();
}

// What a finger did. Small children slide, press long, tap twice and rest a hand on the glass, and
// the browser's own click is lost or doubled by each. So every touch is judged here.
import { centreOf, isOver, stage } from "../page/stage.js";

// A flat finger is up to 130 px wide, and a hand 230 or more.
const PALM_PX = 160;
const WOBBLE_PX = 12;
const SLIDE_PX = 50;
const FIRM_DRAG_PX = 110;
const LONGEST_PRESS_MS = 8000;
const TOGETHER_MS = 600;
const DOUBLE_TAP_MS = 600;
const DOUBLE_TAP_PX = 60;

const targets = new Map();
const fingers = new Map();
let lastTap = { at: -Infinity };
let lastLift = -Infinity;

const pointOf = ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, at: timeStamp });
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const isPalm = ({ width, height }) => Math.max(width, height) > PALM_PX;
const isAtWork = ({ isDragging, follow, isCarrying }) => isDragging || (follow && isCarrying);

/**
 * Calls `land(element, event)` as a finger lands on the nearest `selector`. That gives a gesture:
 *
 *   tap({ isRepeat })  It lifted, however long it pressed or far it slid. Says whether it did anything.
 *   pressed            The element that looks pressed meanwhile.
 *   carried, home      The element that follows it, and the one that it leaves to make that a drag.
 *   firmly             Only a long way is a drag, where a slide is likely.
 *   drop(point)        A drag ended.
 *   follow(point)      In place of those: it is sliding, and lifting is still a tap.
 *   letGo()            It is off the glass, or was only resting.
 *   isBare             There is nothing to touch here, so this may be a thumb that holds the tablet.
 *
 * A finger that was only resting does nothing when it lifts.
 */
export const onFinger = (selector, land) => targets.set(selector, land);

stage.addEventListener("pointerdown", (event) => {
  if (event.button || isPalm(event)) return;
  const selectors = [...targets.keys()];
  const element = event.target.closest(selectors.join());
  const land = targets.get(selectors.find((selector) => element.matches(selector)));
  const finger = { ...land(element, event), down: pointOf(event), now: pointOf(event) };
  if (!finger.isBare) restFingersFrom(finger.down.at - TOGETHER_MS);
  finger.pressed?.classList.add("pressed");
  fingers.set(event.pointerId, finger);
});

addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (finger && isPalm(event) && !isAtWork(finger)) release(event.pointerId);
  else if (finger?.carried || finger?.follow) moveTo(finger, pointOf(event));
});

addEventListener("pointerup", (event) => {
  const [finger, up] = [release(event.pointerId), pointOf(event)];
  lastLift = up.at;
  if (!finger || !(finger.isDragging ? finger.drop(up) : tap(finger, up))) return;
  lastTap = up;
  restFingersFrom(up.at);
});

addEventListener("pointercancel", ({ pointerId }) => release(pointerId));

// Turning the device moves everything but the finger.
addEventListener("resize", () => fingers.forEach((finger) => finger.isCarrying && carry(finger)));

function tap(finger, up) {
  const { down } = finger;
  // By place, since the first half of a double tap may have put something else under the finger.
  const isRepeat = down.at - lastTap.at < DOUBLE_TAP_MS && distance(down, lastTap) < DOUBLE_TAP_PX;
  return up.at - down.at <= LONGEST_PRESS_MS && finger.tap({ isRepeat });
}

function moveTo(finger, now) {
  const travelled = distance(finger.down, now);
  finger.now = now;
  const [carries, drags] = finger.firmly ? [FIRM_DRAG_PX, FIRM_DRAG_PX] : [WOBBLE_PX, SLIDE_PX];
  finger.isCarrying ||= travelled >= carries;
  if (finger.follow) return finger.isCarrying && finger.follow(now);
  finger.isDragging ||= travelled >= drags && !isOver(now, finger.home);
  if (finger.isCarrying) carry(finger);
}

function carry({ carried, now }) {
  if (!carried?.isConnected) return;
  const from = centreOf(carried.parentElement);
  carried.style.setProperty("--way", `${now.x - from.x}px, ${now.y - from.y}px`);
  carried.classList.add("carried");
}

/** Another finger is at work, so those that were down by then are only resting. */
function restFingersFrom(time) {
  for (const [id, finger] of fingers) if (finger.down.at <= time && !isAtWork(finger)) release(id);
}

function release(id) {
  const finger = fingers.get(id);
  fingers.delete(id);
  finger?.pressed?.classList.remove("pressed");
  finger?.carried?.classList.remove("carried");
  finger?.letGo?.();
  return finger;
}

// The browser's click after a touch would count twice. A keyboard's has no detail.
stage.addEventListener(
  "click",
  (event) => {
    const followsTouch = event.detail > 0 && event.timeStamp - lastLift < DOUBLE_TAP_MS;
    if (!event.isTrusted || !followsTouch || !event.target.closest("button, [data-thing]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

for (const gesture of ["contextmenu", "dragstart", "gesturestart"]) {
  addEventListener(gesture, (event) => event.preventDefault());
}

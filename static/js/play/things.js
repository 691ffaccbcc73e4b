// Counting by touch. It all happens here, at once, and the touches go with the next tap.
import { lookAt } from "./gaze.js";
import { remember, remembered } from "./memory.js";
import { remindLater } from "./scene.js";
import { isFinger, isLively, names, stage, table, wait } from "./stage.js";
import { speak } from "./voice.js";
import { sayCounting, wordsSaid } from "./words.js";

const HOP = { transform: ["none", "translateY(-22%) scale(1.18) rotate(-6deg)", "none"] };
// Or the second half of a double tap on the last thing would undo the count.
const START_AGAIN_AFTER_MS = 700;
const BEFORE_TOTAL_MS = 350;
const TOTAL_MS = 600;

let lastTouch = -Infinity;

const TO_COUNT = "[data-thing]:not(.giving *)";

const every = (within = stage) => [...within.querySelectorAll(TO_COUNT)];
const isMarked = (thing) => thing.getAttribute("aria-pressed") === "true";
const wholeOf = (thing) => thing.closest(".thing");
/** Each board, and each flock of a place, is counted by itself. */
const homeOf = (thing) => thing.closest("[data-seat], .hand, .flock");

function touchThing(thing, at) {
  const set = every(homeOf(thing));
  const startsAgain = set.every(isMarked) && at - lastTouch > START_AGAIN_AFTER_MS;
  lastTouch = at;
  if (startsAgain) set.forEach((each) => mark(each, false));
  if (isMarked(thing)) return;
  mark(thing, true);
  remember({ marked: every().filter(isMarked).map((each) => each.dataset.thing) });
  countAs(thing, set.filter(isMarked).length);
  if (set.every(isMarked)) sayTotal(homeOf(thing).dataset.total, at);
}

/** The thing hops, and gets its word where Pip counts along. */
export function countAs(thing, nth) {
  const number = table().hasAttribute("data-counts-along") ? nth : 0;
  sayCounting(number).then((heard) => number && !heard && showNumber(thing, number));
  remember({ touched: [...(remembered().touched ?? []), thing.dataset.thing] });
  remindLater();
  // After the frame that shows the mark, which these would hold up on a slow tablet.
  if (isLively()) requestAnimationFrame(() => setTimeout(hop, 0, thing));
}

function hop(thing) {
  wholeOf(thing).querySelector(".hops, .card").animate(HOP, { duration: 260, easing: "ease-out" });
  lookAt(thing);
}

async function sayTotal(clips, at) {
  if (!clips) return;
  const form = table();
  await wordsSaid().then(() => wait(BEFORE_TOTAL_MS));
  if (lastTouch !== at || form !== table()) return;
  await speak(names(clips).map((clip) => ({ clip, lights: [], ms: TOTAL_MS })));
}

function mark(thing, marked) {
  thing.setAttribute("aria-pressed", marked);
  wholeOf(thing).classList.toggle("marked", marked);
  wholeOf(thing).querySelector(".said").textContent = "";
  stage.querySelector(".answer.done")?.classList.toggle("told", every().every(isMarked));
}

function showNumber(thing, number) {
  if (!isMarked(thing)) return;
  wholeOf(thing).querySelector(".said").textContent = number;
  document.getElementById("announcer").textContent = number;
}

/** After a reload, or a tap that only counted along the spots. */
export function restoreMarks() {
  const { marked = [] } = remembered();
  for (const thing of every()) if (marked.includes(thing.dataset.thing)) mark(thing, true);
}

// A finger's touch is taken as it lands.
stage.addEventListener("pointerdown", (event) => {
  const thing = event.target.closest(TO_COUNT);
  if (thing && isFinger(event)) touchThing(thing, event.timeStamp);
});
// These are a keyboard's and a screen reader's.
stage.addEventListener("click", ({ target, detail, timeStamp }) => {
  const thing = target.closest(TO_COUNT);
  if (thing && !detail) touchThing(thing, timeStamp);
});
stage.addEventListener("keydown", (event) => {
  if (!event.target.matches("circle[data-thing]") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) touchThing(event.target, event.timeStamp);
});

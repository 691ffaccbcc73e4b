// Counting by touch. It all happens here, at once, and the touches go with the next tap.
import { isBusy } from "../page/busy.js";
import { showNumber } from "../page/marks.js";
import { remember, remembered } from "../page/memory.js";
import { all, announce, isLively, names, stage, table, wait } from "../page/stage.js";
import { lookAt } from "../scenes/gaze.js";
import { noteTouch } from "../scenes/prompting.js";
import { isSpeaking, speak } from "../sound/voice.js";
import { loadWords, sayCounting, wordsSaid } from "../sound/words.js";
import { onFinger } from "./fingers.js";
import { dragOf } from "./table.js";

const TO_COUNT = "[data-thing]:not(.giving *)";
const HOP = { transform: ["none", "translateY(-22%) scale(1.18) rotate(-6deg)", "none"] };
// Or the second half of a double tap on the last thing would undo the count.
const START_AGAIN_AFTER_MS = 700;
const BEFORE_TOTAL_MS = 350;
const TOTAL_MS = 600;

/** The things, in the order in which they were touched. */
let marked = [];
let lastTouch = -Infinity;
let hasStartedAgain = false;
let totalIsDue = false;

export const countsAlong = () => table().hasAttribute("data-counts-along");

const wholeOf = (thing) => thing.closest(".thing");
/** Each board, and each flock of a place, is counted by itself. */
const homeOf = (thing) => thing.closest("[data-seat], .hand, .easel, .flock");
const markedIn = (home) => marked.filter((thing) => home.contains(thing));
const isCounted = (home) => markedIn(home).length === all(TO_COUNT, home).length;

/** The marks outlast a reload, and a tap that only counted along the spots. */
export function setOutThings() {
  const things = new Map(all(TO_COUNT).map((thing) => [thing.dataset.thing, thing]));
  marked = (remembered().marked ?? []).map((name) => things.get(name)).filter(Boolean);
  hasStartedAgain = false;
  if (marked.length) showMarks();
  if (stage.querySelector("[data-thing]")) loadWords();
}

export function touchThing(thing, at) {
  const home = homeOf(thing);
  if (home.matches(".asks-pips-count .easel") && isBusy()) return; // He is still counting.
  // A child who counts without Pip may have lost count. With him, a count keeps its total.
  if (isCounted(home) && !countsAlong() && at - lastTouch > START_AGAIN_AFTER_MS) {
    [marked, hasStartedAgain] = [marked.filter((other) => !home.contains(other)), true];
  }
  if (home.matches(".flock")) marked = markedIn(home); // So that the others can be counted anew.
  lastTouch = at;
  noteTouch(`${thing.dataset.thing} ${hasStartedAgain}`);
  const isNew = !marked.includes(thing);
  if (isNew) {
    marked.push(thing);
    remember({ marked: marked.map((each) => each.dataset.thing) });
    showMarks();
    countAs(thing, markedIn(home).length);
  }
  // On a card, knowing that the last word is the total is the child's part, until they ask again.
  if (isCounted(home) && countsAlong() && (!isNew || home.matches(".flock"))) sayTotal(home);
}

/** The thing hops, and gets its word where Pip counts along. */
export function countAs(thing, nth) {
  const number = countsAlong() ? nth : 0;
  sayCounting(number).then((heard) => number && !heard && announce(number));
  remember({ touched: [...(remembered().touched ?? []), thing.dataset.thing] });
  // After the frame that shows the mark, which this would hold up on a slow tablet.
  if (isLively()) requestAnimationFrame(() => setTimeout(hop, 0, thing));
}

function hop(thing) {
  wholeOf(thing).querySelector(".hops, .card").animate(HOP, { duration: 260, easing: "ease-out" });
  lookAt(thing);
}

async function sayTotal(home) {
  const [last] = markedIn(home).slice(-1);
  wholeOf(last).classList.add("total");
  if (totalIsDue) return;
  totalIsDue = true;
  await wordsSaid().then(() => wait(BEFORE_TOTAL_MS));
  totalIsDue = false;
  if (!home.isConnected || !isCounted(home) || isSpeaking()) return;
  speak(names(home.dataset.total).map((clip) => ({ clip, lights: [], ms: TOTAL_MS })));
}

function showMarks() {
  const things = all(TO_COUNT);
  for (const thing of things) {
    const nth = markedIn(homeOf(thing)).indexOf(thing) + 1;
    thing.setAttribute("aria-pressed", nth > 0);
    thing.classList.remove("was-marked");
    wholeOf(thing).classList.toggle("marked", nth > 0);
    wholeOf(thing).classList.remove("total");
    showNumber(thing, countsAlong() && nth);
  }
  const areAllCounted = marked.length === things.length;
  table().classList.toggle("counted", areAllCounted);
  stage.querySelector(".answer.done")?.classList.toggle("told", areAllCounted);
}

// A finger's touch is taken as it lands.
onFinger(`${TO_COUNT}:not([data-kept])`, (thing, { timeStamp }) => {
  touchThing(thing, timeStamp);
  return { tap: () => true, firmly: true, ...dragOf(thing.closest(".hand .card")) };
});
// These are a keyboard's and a screen reader's.
stage.addEventListener("click", ({ target, detail, timeStamp }) => {
  const thing = target.closest(TO_COUNT);
  if (thing && !detail) touchThing(thing, timeStamp);
});

// Counting by touch. It all happens here, at once, and the touches go with the next tap.
import { remember, remembered } from "./memory.js";
import { remindLater } from "./scene.js";
import { stage, table } from "./stage.js";
import { sayCounting } from "./words.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const HOP = { transform: ["none", "translateY(-22%) scale(1.18) rotate(-6deg)", "none"] };
// Or the second half of a double tap on the last thing would undo the count.
const START_AGAIN_AFTER_MS = 700;

let lastTouch = -Infinity;

const every = (within = stage) => [...within.querySelectorAll("[data-thing]")];
const isMarked = (thing) => thing.getAttribute("aria-pressed") === "true";
const wholeOf = (thing) => thing.closest(".thing");
/** Each board is counted by itself. */
const setOf = (thing) => every(thing.closest("[data-seat], .hand"));

export function touchThing(thing, at) {
  const set = setOf(thing);
  const startsAgain = set.every(isMarked) && at - lastTouch > START_AGAIN_AFTER_MS;
  lastTouch = at;
  if (startsAgain) set.forEach((each) => mark(each, false));
  if (isMarked(thing)) return;
  mark(thing, true);
  if (!calm.matches) {
    wholeOf(thing).querySelector(".hops, .card").animate(HOP, { duration: 300, easing: "ease-out" });
  }
  const number = table().hasAttribute("data-counts-along") ? set.filter(isMarked).length : 0;
  sayCounting(number).then((heard) => number && !heard && showNumber(thing, number));
  remember({
    marked: every().filter(isMarked).map((each) => each.dataset.thing),
    touched: [...(remembered().touched ?? []), thing.dataset.thing],
  });
  remindLater();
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

// A finger's touch is taken as it lands, in touch.js. These are a keyboard's and a screen reader's.
stage.addEventListener("click", ({ target, detail, timeStamp }) => {
  const thing = target.closest("[data-thing]");
  if (thing && !detail) touchThing(thing, timeStamp);
});
stage.addEventListener("keydown", (event) => {
  if (!event.target.matches("circle[data-thing]") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) touchThing(event.target, event.timeStamp);
});

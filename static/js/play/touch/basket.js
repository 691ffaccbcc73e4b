// Counting out a prize. A tap or a drag moves a thing out of the basket, or back into it.
import { showNumber } from "../page/marks.js";
import { remember, remembered } from "../page/memory.js";
import { all, isLively, isOver, names, stage, table } from "../page/stage.js";
import { noteTouch } from "../scenes/prompting.js";
import { sayCounting } from "../sound/words.js";
import { onFinger } from "./fingers.js";
import { stray } from "./stray.js";
import { countAs, countsAlong } from "./things.js";

const TO_GIVE = ".giving [data-thing]";

let given = [];
let lastPutBack = false;

const isGiven = (thing) => given.includes(thing.dataset.thing);

document.body.classList.add("scripted");

export function setOutBasket() {
  const giving = stage.querySelector(".giving");
  if (!giving) return;
  const first = all(TO_GIVE).slice(0, Number(giving.dataset.given));
  given = remembered().given ?? first.map((thing) => thing.dataset.thing);
  arrange();
}

function arrange() {
  const [plot, basket] = [all(".plot .slot"), all(".basket .slot")];
  for (const thing of all(TO_GIVE)) {
    const nth = given.indexOf(thing.dataset.thing) + 1;
    const slot = nth ? plot[nth - 1] : basket[thing.dataset.thing - 1];
    if (thing.parentElement !== slot) slot.append(thing);
    thing.setAttribute("aria-pressed", nth > 0);
    showNumber(thing, countsAlong() && nth);
  }
  // With nothing given it posts nothing, since that is a slip of the finger.
  const done = stage.querySelector("[data-done]");
  const [type, name] = given.length ? ["submit", "tap"] : ["button", ""];
  Object.assign(done, { type, name, value: `answer:${given.length}` });
  done.classList.toggle("told", names(table().dataset.lit).includes(done.value));
  done.classList.toggle("missed", table().dataset.missed === done.value);
}

/** `from` is where its picture flies from. */
function move(thing, from = thing.getBoundingClientRect()) {
  if (!thing.isConnected) return false;
  const [name, putsBack] = [thing.dataset.thing, isGiven(thing)];
  given = putsBack ? given.filter((other) => other !== name) : [...given, name];
  lastPutBack = putsBack;
  remember({ given });
  noteTouch(`${name} ${putsBack}`);
  arrange();
  glide(thing, from);
  if (putsBack) sayCounting(countsAlong() ? given.length : 0);
  else countAs(thing, given.length);
  return true;
}

function glide(thing, from) {
  if (!isLively()) return;
  const to = thing.getBoundingClientRect();
  const path = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
  // Only the picture flies, so that it can't catch the touch meant for the next thing.
  thing.querySelector("img").animate({ transform: path }, { duration: 280, easing: "ease-out" });
}

onFinger(TO_GIVE, (thing) => {
  const [basket, wasGiven] = [stage.querySelector(".basket"), isGiven(thing)];
  const half = thing.offsetWidth / 2;
  return {
    pressed: thing,
    carried: thing,
    home: wasGiven ? thing.parentElement : basket,
    // The others close up behind a thing that is put back, so a double tap would take two.
    tap: ({ isRepeat }) => !(isRepeat && wasGiven && lastPutBack) && move(thing),
    drop: ({ x, y }) =>
      isOver({ x, y }, basket) === wasGiven && move(thing, { x: x - half, y: y - half }),
  };
});

stage.addEventListener("click", ({ target, detail }) => {
  if (target.closest("[data-done]") && !given.length) stray(target);
  const thing = target.closest(TO_GIVE);
  if (!thing || detail) return;
  // A keyboard's, or a screen reader's. The next thing is made ready for the next press.
  move(thing);
  (stage.querySelector(".basket [data-thing]") ?? stage.querySelector("[data-done]")).focus();
});

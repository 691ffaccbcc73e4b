// Counting out a prize. A tap or a drag moves a thing out of the basket, or back into it.
import { remember, remembered } from "./memory.js";
import { remindLater } from "./scene.js";
import { isFinger, isLively, names, stage, table } from "./stage.js";
import { stray } from "./stray.js";
import { countAs } from "./things.js";
import { sayCounting } from "./words.js";

// A small child's tap slides a little.
const SLIDE_PX = 50;
// The others close up behind a thing that is put back, so a double tap would take two.
const PUT_BACK_APART_MS = 450;

const held = new Map();
let given = [];
let lastPutBack = -Infinity;

const all = (selector) => [...stage.querySelectorAll(selector)];
const thingAt = (target) => target.closest(".giving [data-thing]");
const isGiven = (thing) => given.includes(thing.dataset.thing);

document.body.classList.add("scripted");

export function setOutBasket() {
  const giving = stage.querySelector(".giving");
  if (!giving) return;
  const first = all(".giving [data-thing]").slice(0, Number(giving.dataset.given));
  given = remembered().given ?? first.map((thing) => thing.dataset.thing);
  arrange();
}

function arrange() {
  const [plot, basket] = [all(".plot .slot"), all(".basket .slot")];
  for (const thing of all(".giving [data-thing]")) {
    const name = thing.dataset.thing;
    const slot = isGiven(thing) ? plot[given.indexOf(name)] : basket[name - 1];
    if (thing.parentElement !== slot) slot.append(thing);
    thing.setAttribute("aria-pressed", isGiven(thing));
  }
  // With nothing given it posts nothing, since that is a slip of the finger.
  const done = stage.querySelector("[data-done]");
  const [type, name] = given.length ? ["submit", "tap"] : ["button", ""];
  Object.assign(done, { type, name, value: `answer:${given.length}` });
  done.classList.toggle("told", names(table().dataset.lit).includes(done.value));
}

function move(thing, at) {
  const from = thing.getBoundingClientRect();
  const putsBack = isGiven(thing);
  if (putsBack && at - lastPutBack < PUT_BACK_APART_MS) return;
  const name = thing.dataset.thing;
  given = putsBack ? given.filter((other) => other !== name) : [...given, name];
  remember({ given });
  thing.style.transform = "";
  arrange();
  glide(thing, from);
  if (!putsBack) return countAs(thing, given.length);
  lastPutBack = at;
  for (const number of all(".giving .said")) number.textContent = "";
  sayCounting(table().hasAttribute("data-counts-along") ? given.length : 0);
  remindLater();
}

function glide(thing, from) {
  if (!isLively()) return;
  const to = thing.getBoundingClientRect();
  const path = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
  // Only the picture flies, so that it can't catch the touch meant for the next thing.
  thing.querySelector("img").animate({ transform: path }, { duration: 280, easing: "ease-out" });
}

function release({ pointerId }) {
  const { thing } = held.get(pointerId) ?? {};
  held.delete(pointerId);
  thing?.classList.remove("held");
  thing?.style.removeProperty("transform");
}

stage.addEventListener("pointerdown", (event) => {
  const thing = thingAt(event.target);
  if (!thing || !isFinger(event)) return;
  held.set(event.pointerId, { thing, x: event.clientX, y: event.clientY });
  thing.classList.add("held");
});

addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  const { thing, x, y } = held.get(pointerId) ?? {};
  if (thing) thing.style.transform = `translate(${clientX - x}px, ${clientY - y}px) scale(1.15)`;
});

addEventListener("pointerup", (event) => {
  const { thing, x, y } = held.get(event.pointerId) ?? {};
  if (thing?.isConnected) {
    const { left, top, right, bottom } = stage.querySelector(".basket").getBoundingClientRect();
    const { clientX: endX, clientY: endY } = event;
    const endsInBasket = endX > left && endX < right && endY > top && endY < bottom;
    const isTap = Math.hypot(endX - x, endY - y) < SLIDE_PX;
    if (isTap || endsInBasket === isGiven(thing)) move(thing, event.timeStamp);
  }
  release(event);
});

addEventListener("pointercancel", release);

stage.addEventListener("click", ({ target, detail, timeStamp }) => {
  if (target.closest("[data-done]") && !given.length) stray(target);
  const thing = thingAt(target);
  if (!thing || detail) return;
  // A keyboard's, or a screen reader's. The next thing is made ready for the next press.
  move(thing, timeStamp);
  (stage.querySelector(".basket [data-thing]") ?? stage.querySelector("[data-done]")).focus();
});

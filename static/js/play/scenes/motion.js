// Cards fly in an overlay that outlives the swap, from where they were to where they are.
import { hold } from "../page/busy.js";
import { isLively, names, prefersStill, stage, step, table } from "../page/stage.js";
import { lookAt } from "./gaze.js";

const sky = document.getElementById("sky");
const FLIGHT = { duration: 380, easing: "ease-in-out" };
const CONFETTI = ["#f2545b", "#ffb627", "#4fb860", "#3f8cf0", "#9b5de5"];
const PIECES = { win: 40, champion: 90 };
const BOUNCE = { transform: ["scale(1)", "scale(1.09)", "scale(0.97)", "scale(1)"] };
const GULP = { transform: ["scale(1)", "scale(1.14, 0.86)", "scale(0.94, 1.08)", "scale(1)"] };

let before;

export function rememberPlaces() {
  before = !prefersStill.matches && { step: Number(step()), places: places(), boards: boards() };
}

export function animateSwap() {
  sky.replaceChildren();
  const form = table();
  if (!form || !before || Number(step()) !== before.step + 1) return;
  const [now, boardsNow] = [places(), boards()];
  for (const flight of names(form.dataset.flights)) {
    if (flight === "reveal") reveal(now);
    else fly(...flight.split(">"), now);
  }
  if (!form.dataset.flights) turnOver(before.places.get("hand"), now.get("hand"));
  if (!isLively()) return;
  for (const [seat, board] of boardsNow) glide(board, before.boards.get(seat));
  lookAt(form.querySelector(".hand .card") ?? now.get(form.dataset.flights.split(">").pop())?.part);
  confetti(PIECES[form.dataset.celebrates] ?? 0);
}

function measure(selector, key, inner) {
  const entries = [...stage.querySelectorAll(selector)].map((element) => {
    const part = element.querySelector(inner);
    return [element.dataset[key], { part, box: (part ?? element).getBoundingClientRect() }];
  });
  return new Map(entries.filter(([, { box }]) => box.width));
}

const places = () => measure("[data-place]", "place", ".card");
const boards = () => measure("[data-seat]", "seat", ".spots");

function moveFrom(from, to) {
  const [x, y] = ["left", "top"].map((side) => from[side] - to[side]);
  return `translate(${x}px, ${y}px) scale(${from.width / to.width}, ${from.height / to.height})`;
}

function fly(origin, destination, now) {
  const from = before.places.get(origin);
  const to = now.get(destination) ?? before.places.get(destination);
  if (!from?.part || !to) return;
  const turnsOver = from.part.matches(".down") && to.part && !to.part.matches(".down");
  const flyer = document.createElement("div");
  const { left, top, width, height } = to.box;
  flyer.className = "flyer";
  flyer.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  const card = flyer.appendChild(copyOf(from.part));
  sky.append(flyer);
  if (turnsOver) {
    const face = flyer.appendChild(copyOf(to.part));
    card.animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"] }, FLIGHT);
    face.animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, FLIGHT);
  }
  to.part?.animate({ opacity: [0, 0] }, FLIGHT);
  flyer.animate({ transform: [moveFrom(from.box, to.box), "none"] }, FLIGHT).onfinish = () =>
    flyer.remove();
  if (isLively()) land(destination, to.part);
}

function land(destination, card) {
  const timing = { delay: FLIGHT.duration, duration: 260 };
  if (destination === "garbage") stage.querySelector(".bin").animate(GULP, timing);
  else if (destination !== "hand") card?.animate(BOUNCE, timing);
}

/** Only a picture of the card: nothing in it can be touched or tabbed to. */
function copyOf(card) {
  const copy = card.cloneNode(true);
  copy.removeAttribute("style");
  for (const thing of copy.querySelectorAll("[data-thing]")) {
    for (const name of ["data-thing", "role", "tabindex"]) thing.removeAttribute(name);
  }
  return copy;
}

function turnOver(was, now) {
  if (!was?.part?.matches(".down") || !now?.part || now.part.matches(".down")) return;
  now.part.animate({ transform: ["scaleX(0)", "none"] }, { duration: 220, easing: "ease-out" });
}

function glide({ part, box }, old) {
  if (!old || (old.box.left === box.left && old.box.top === box.top && old.box.width === box.width))
    return;
  const path = { transform: [moveFrom(old.box, box), "none"] };
  // On its way a board can cover the deck, and a slow tablet takes longer than it should.
  part.animate(path, FLIGHT).onfinish = hold();
}

function reveal(now) {
  for (const [name, { part }] of now) {
    if (!before.places.get(name)?.part?.matches("[data-spot] > .down")) continue;
    part.animate({ transform: ["scaleX(0)", "none"] }, { duration: 700, easing: "ease-out" });
  }
}

function confetti(pieces) {
  for (let piece = 0; piece < pieces; piece += 1) {
    const bit = sky.appendChild(document.createElement("i"));
    bit.className = "confetti";
    bit.style.left = `${Math.random() * 100}%`;
    bit.style.background = CONFETTI[piece % CONFETTI.length];
    const fall = `translate(${Math.random() * 12 - 6}rem, 110vh) rotate(${Math.random() * 900}deg)`;
    const timing = {
      duration: 2200 + Math.random() * 1500,
      delay: Math.random() * 900,
      easing: "ease-in",
    };
    bit.animate({ transform: ["none", fall] }, timing).onfinish = () => bit.remove();
  }
}

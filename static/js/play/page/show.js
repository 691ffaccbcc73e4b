// The one player of shows. The server sends each prop's pose and how each beat changes it, and a
// beat is played as its line is said.
import { all, prefersStill, stage, wait } from "./stage.js";

const REACH_MS = 280;
const MOVE_MS = 520;
const STROKE_MS = 1400;
const POINTS = 24;

export let script = null;
let played = 0;
/** The changes that the child's turns have made. */
let made = [];

export const showing = () => stage.querySelector(".show");
export const propOf = (name) => showing().querySelector(`[data-prop="${name}"]`);
export const isStroke = (name) => Boolean(propOf(name).querySelector(".stroke"));
const pipsHand = () => showing().querySelector(".pips-hand");
const at = ({ x, y }, size = 100) => `translate(${x}px, ${y}px) scale(${size / 100})`;

const picture = () =>
  Object.assign({}, script.start, ...script.beats.slice(0, played).map(({ changes }) => changes), ...made);

/** It stands at its beginning if Pip is about to tell it, and otherwise at its end. */
export function setOutShow(cues) {
  script = JSON.parse(showing()?.dataset.show ?? null);
  if (!script) return;
  made = [];
  windTo(cues.some(({ beat }) => beat) ? 0 : script.beats.length);
}

/** Pip's hand goes to what he is about to move. */
export async function reachFor(beat) {
  if (!script || beat === played) return;
  if (beat < played) windTo(beat - 1);
  const { hand } = script.beats[beat - 1];
  if (!hand) return hideHand();
  const shown = pipsHand().style;
  const to = isStroke(hand) ? alongStroke(hand, 0) : picture()[hand];
  if (shown.opacity !== "1") putHand({ x: to.x + 8, y: to.y + 14 });
  moving(REACH_MS);
  Object.assign(shown, { transform: at(to), opacity: 1 });
  await wait(REACH_MS);
}

/** Resolves once it has all moved. */
export function playBeat(beat) {
  if (!script || beat === played) return;
  const { hand } = script.beats[(played = beat) - 1];
  const ms = hand && isStroke(hand) ? STROKE_MS : MOVE_MS;
  pose(ms);
  if (hand && isStroke(hand)) draw(hand, 0, ms, pipsHand());
  else if (hand) pipsHand().style.transform = at(picture()[hand]);
  return wait(ms);
}

/** When Pip has finished, or has been cut short. */
export function finishShow() {
  if (!script || !showing()) return;
  played = script.beats.length;
  hideHand();
  pose();
}

/** A child's turn. Of a stroke, they may have `traced` a share already. */
export function makeChanges(changes, name, traced = 0) {
  made.push(changes);
  letGo(name);
  if (isStroke(name)) draw(name, traced, MOVE_MS);
}

/** A prop follows a finger. */
export function carry(name, point) {
  const prop = propOf(name);
  prop.classList.add("held");
  prop.style.transform = at(onTheCard(point), picture()[name].size * 1.15);
}

export function letGo(name) {
  propOf(name).classList.remove("held", "traced");
  pose();
}

/** The ink, and the green dot at its tip, go so far along a stroke. */
export function trace(name, share) {
  const prop = propOf(name);
  prop.classList.add("traced");
  prop.querySelector(".stroke").style.strokeDashoffset = share ? 1 - share : "";
  prop.querySelector(".tip").style.transform = at(pointOf(name, share));
}

export const lengthOf = (name) => (pathOf(name).getTotalLength() * picture()[name].size) / 100;

export function onTheCard({ x, y }) {
  const { left, top, width } = showing().getBoundingClientRect();
  return { x: ((x - left) * 100) / width, y: ((y - top) * 100) / width };
}

function windTo(beat) {
  played = beat;
  atOnce(showing(), pose);
}

const putHand = (point) => atOnce(pipsHand(), () => (pipsHand().style.transform = at(point)));

function atOnce(element, change) {
  element.classList.add("at-once");
  change();
  element.getBoundingClientRect(); // So that the change takes effect before transitions are back.
  element.classList.remove("at-once");
}

const moving = (ms) => showing().style.setProperty("--moving", `${ms}ms`);
const hideHand = () => (pipsHand().style.opacity = 0);

function pose(ms = MOVE_MS) {
  moving(ms);
  const poses = picture();
  for (const prop of all(".prop", showing())) {
    const { look, drawn, size, ...point } = poses[prop.dataset.prop];
    Object.assign(prop.dataset, { look, drawn });
    if (!prop.matches(".held")) prop.style.transform = at(point, size);
    if (drawn) prop.querySelector(".stroke")?.style.removeProperty("stroke-dashoffset");
  }
}

const pathOf = (name) => document.querySelector(propOf(name).querySelector(".stroke").getAttribute("href"));

/** From the stroke's own middle, and then on the card. */
function pointOf(name, share) {
  const { x, y } = pathOf(name).getPointAtLength(share * pathOf(name).getTotalLength());
  return { x: x - 50, y: y - 50 };
}
function alongStroke(name, share) {
  const [{ x, y, size }, point] = [picture()[name], pointOf(name, share)];
  return { x: x + (point.x * size) / 100, y: y + (point.y * size) / 100 };
}

function draw(name, from, duration, hand) {
  if (hand) putHand(alongStroke(name, 1));
  if (prefersStill.matches) return;
  const shares = Array.from({ length: POINTS + 1 }, (_, n) => from + ((1 - from) * n) / POINTS);
  const path = (where) => shares.map((share) => ({ transform: at(where(name, share)), opacity: 1 }));
  propOf(name).querySelector(".tip").animate(path(pointOf), duration);
  hand?.animate(path(alongStroke), duration);
}

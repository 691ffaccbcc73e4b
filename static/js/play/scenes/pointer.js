// A hand that shows what to do, for a child who hesitates. No page can tell whether Pip is heard.
// It rests only on what Pip has named. Over choices it glides, and all of them are ringed alike.
import { script } from "../page/show.js";
import { all, isLively, scene, tapButton } from "../page/stage.js";

const HESITATION_MS = 4000;
const BEAT_MS = 420;
// From an element's middle, as a share of its size: low, so that the hand hides little of it.
const FINGERTIP = { x: 0.15, y: 0.32 };
// High, so that the hand lies on the sign and not on an answer beneath it.
const ON_A_SIGN = { x: 0.42, y: -0.35 };

const hand = document.getElementById("pointer");
let waiting;

const shown = (selector) => all(selector).filter((each) => each.getClientRects().length);
const bottomOf = (element) => element.getBoundingClientRect().bottom;
/** Beneath the lowest of them, the hand covers none that is still to be counted. */
const lowest = (elements) => elements.sort((one, other) => bottomOf(one) - bottomOf(other)).pop();

const isDemonstrating = () => scene().hasAttribute("data-demonstrates");

export function pointSoon() {
  waiting ??= setTimeout(point, isDemonstrating() ? BEAT_MS : HESITATION_MS);
}

/** The first time that a kind of move comes up, the hand doesn't wait. */
export function pointForTip() {
  if (scene().dataset.pointer) point();
}

export function hidePointer() {
  clearTimeout(waiting);
  waiting = null;
  if (hand.hidden) return;
  hand.hidden = true;
  for (const motion of hand.getAnimations()) motion.cancel();
  for (const choice of all(".offered")) choice.classList.remove("offered");
}

/** What the hand taps, and the choices that it then glides over. */
function aim() {
  if (scene().hasAttribute("data-grown-up")) return [];
  const [told] = [...shown(".due > .tip"), ...shown(".told")];
  if (told || scene().dataset.pointer) return [told ?? tapButton(scene().dataset.pointer)];
  if (scene().matches(".picker")) return aimAtPicker();
  if (scene().querySelector(".giving")) return aimAtBasket();
  if (scene().querySelector(".has-turns")) return aimAtTurns();
  const named = shown(".beckons");
  if (named.length === 1) return named;
  const uncounted = shown('[data-thing][aria-pressed="false"]:not(.was-marked)');
  if (uncounted.length && scene().dataset.progress !== "counting") return [lowest(uncounted)];
  const [asked] = [...shown("[data-cover]"), ...shown(".sign, .shown > .repeat"), ...shown(".hand .card, .easel")];
  return [asked, named.length ? named : shown('[name="tap"]:not([tabindex])')];
}

function aimAtTurns() {
  const isAChoice = Object.keys(script.decoys).length > 0;
  return isAChoice ? [null, shown(".target")] : shown(".due > .target");
}

function aimAtPicker() {
  const [chosen] = shown(".chosen .face");
  if (chosen) return [chosen, shown(".check .answer")];
  const tiles = shown(".tiles .tile");
  if (!tiles.length) return shown('[name="alone"]');
  return tiles.length === 1 ? tiles : [null, tiles];
}

/** Only a miss or a demonstration tells the child whether to give more. Otherwise they judge. */
function aimAtBasket() {
  const given = shown(".plot [data-thing]");
  const isAsItWas = given.length === Number(scene().querySelector(".giving").dataset.given);
  if (isDemonstrating() && given.length === Number(scene().dataset.about)) return shown("[data-done]");
  if (given.length && !isAsItWas && !isDemonstrating()) return [...shown(".wanted"), shown(".basket, [data-done]")];
  if (given.length > scene().dataset.about) return [lowest(given), shown(".basket")];
  return [lowest(shown(".basket [data-thing]")), shown(".slots")];
}

function point() {
  hidePointer();
  waiting = 0;
  const [target, choices = []] = aim();
  if (!target && !choices.length) return;
  hand.hidden = false;
  for (const choice of choices) choice.classList.add("offered");
  const start = target ? at(target, target.matches(".sign") ? ON_A_SIGN : FINGERTIP) : at(choices[0].parentElement, { x: 0, y: 0.4 });
  hand.style.transform = start;
  if (!isLively()) return;
  const taps = target ? [start, `${start} scale(.8)`, start, `${start} scale(.8)`, start] : [];
  const stops = choices.length === 1 ? [...choices, ...choices, ...choices] : choices;
  const path = [...taps, ...stops.map((choice) => at(choice))];
  // It fades as it leaves the last choice, so that it doesn't seem to end there.
  const fading = choices.length ? [{ transform: start, opacity: 0 }] : [];
  const frames = [...path.map((transform) => ({ transform, opacity: 1 })), ...fading];
  hand.animate(frames, { duration: frames.length * BEAT_MS, iterations: Infinity });
}

function at(element, offset = FINGERTIP) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const down = Math.min(y + height * (0.5 + offset.y), innerHeight - hand.offsetHeight * 0.8);
  return `translate(${x + width * (0.5 + offset.x)}px, ${Math.max(y + 2, down)}px)`;
}

addEventListener("resize", () => hand.hidden || point());

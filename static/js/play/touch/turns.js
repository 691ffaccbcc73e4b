// A child's turns in a lesson. None can be failed: a tap, a drag or a key will do, and a child who
// keeps touching something else is shown the way and then helped along it.
import { hold } from "../page/busy.js";
import { remember, remembered } from "../page/memory.js";
import * as show from "../page/show.js";
import { all, announce, stage, table, wait } from "../page/stage.js";
import { noteTouch } from "../scenes/prompting.js";
import { loadWords, sayCounting } from "../sound/words.js";
import { onFinger } from "./fingers.js";

const PATIENCE = 3;
const ADMIRING_MS = 900;
// Of a stroke's length. Small fingers cut corners.
const ENOUGH = 0.85;

/** The props that have had their turn, in order. */
let done = [];
let strays = 0;
let traced = 0;

const turns = () => show.script.turns;
const waiting = () => turns().map(({ hand }) => hand).filter((name) => !done.includes(name));
const targetOf = (name) => show.propOf(name).querySelector(".target");
const isOver = () => !waiting().length || (show.script.order === "or-last" && done.includes(last()));
const last = () => turns()[turns().length - 1].hand;

export function setOutTurns() {
  if (!show.script?.turns.length) return;
  [done, strays, traced] = [[], 0, 0];
  loadWords();
  for (const name of remembered().turns ?? []) make(name);
  showWhatIsDue();
}

function mayTake(name) {
  const { order } = show.script;
  if (order === "any") return waiting().includes(name);
  return name === waiting()[0] || (order === "or-last" && name === last());
}

/** In any order, a prop goes where the next one would have gone. Gives its number word. */
function make(name) {
  const turn = show.script.order === "any" ? turns()[done.length] : turns().find(({ hand }) => hand === name);
  const { [turn.hand]: moved, ...others } = turn.changes;
  done.push(name);
  show.propOf(name).classList.add("done");
  show.makeChanges({ ...others, [name]: moved }, name, traced);
  traced = 0;
  return turn.word;
}

function take(name) {
  const hadFocus = show.showing().contains(document.activeElement);
  say(make(name));
  strays = 0;
  remember({ turns: done });
  showWhatIsDue();
  if (hadFocus && !isOver()) targetOf(waiting()[0]).focus();
}

function showWhatIsDue(isTold = table().hasAttribute("data-demonstrates")) {
  for (const each of all(".due, .told", show.showing())) each.classList.remove("due", "told");
  if (isOver()) return goOn();
  const [due] = waiting();
  show.propOf(due).classList.add("due");
  targetOf(due).classList.toggle("told", isTold);
  if (show.isStroke(due)) show.trace(due, traced);
}

async function goOn() {
  const form = table();
  hold();
  await wait(ADMIRING_MS);
  if (form.isConnected) form.querySelector('[name="tap"]').click();
}

const say = (number) => sayCounting(number).then((heard) => number && !heard && announce(number));

/** With no name, the touch was on the card itself. */
function touch(name) {
  if (isOver()) return false;
  noteTouch(`${done.length} ${strays}`);
  const [due] = waiting();
  if (mayTake(name)) take(name);
  else if (show.isStroke(due) || (strays += 1) > PATIENCE) take(show.script.order === "or-last" ? last() : due);
  else {
    say(show.script.decoys[name] ?? 0);
    showWhatIsDue(true);
  }
  return true;
}

/** Any honest try passes: the ink goes as far as the finger has, whichever way that went. */
function tracing(start) {
  let [from, hasSlid] = [show.onTheCard(start), false];
  function follow(point) {
    if (isOver()) return;
    const [to, [due]] = [show.onTheCard(point), waiting()];
    if (!hasSlid) noteTouch(`tracing ${done.length} ${traced}`);
    traced = Math.min(traced + Math.hypot(to.x - from.x, to.y - from.y) / show.lengthOf(due), 1);
    [from, hasSlid] = [to, true];
    show.trace(due, traced);
    if (traced >= ENOUGH) take(due);
  }
  return { follow, tap: ({ isRepeat }) => hasSlid || (!isRepeat && touch()) };
}

onFinger(".easel.has-turns", (easel, { target, clientX: x, clientY: y }) => {
  const name = target.dataset.target;
  // The scene may have moved on beneath a finger that is still down.
  const whileHere = (act) => (point) => easel.isConnected && act(point);
  if (!isOver() && show.isStroke(waiting()[0])) {
    const { follow, tap } = tracing({ x, y });
    return { follow: whileHere(follow), tap: whileHere(tap), isBare: true };
  }
  const gesture = { tap: whileHere(({ isRepeat }) => (mayTake(name) || !isRepeat) && touch(name)), isBare: !name };
  if (show.script.order !== "any" || !mayTake(name)) return gesture;
  return { ...gesture, follow: whileHere((point) => show.carry(name, point)), letGo: whileHere(() => show.letGo(name)) };
});

// A keyboard's, or a screen reader's.
stage.addEventListener("click", ({ target, detail }) => {
  if (target.dataset.target && !detail) touch(target.dataset.target);
});

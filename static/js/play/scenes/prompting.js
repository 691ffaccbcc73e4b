// What happens once a scene is on the stage: Pip speaks, then waits, reminds or goes on.
import { hold, holdFor, SETTLE_MS } from "../page/busy.js";
import { finishShow, script } from "../page/show.js";
import { announce, post, scene, stage, wait } from "../page/stage.js";
import { endMute, hush, isAudible, isLocked, isSoundOn, speak, switchSound } from "../sound/voice.js";
import { hidePointer, pointSoon } from "./pointer.js";

const REMIND_AFTER_MS = 8000;
const REMIND_OF_WORDS_AFTER_MS = 5000;
const LEAST_WATCHED_MS = 650;
const REMINDERS = 3;
const BEAT_MS = 120;
const COUNTING_MS = 600;
const CHOOSING_MS = 800;
const LONGEST_ASKING_MS = 6000;
const LONGEST_SHOW_MS = 15000;
const SILENT_ASKING_MS = 1200;

const touches = new Set();
let goesInCircles = false;
let began;
let saying;
let reminding;
let endAsking = () => {};

export function beginPrompting() {
  touches.clear();
  goesInCircles = false;
  hidePointer();
  holdTouches(scene().dataset);
  sayScene();
  // A child who can't hear Pip is hesitating already. A hint or a story is to be watched first.
  if (scene().dataset.progress === "fresh" && !script) pointSoon();
  showSoundSwitch();
  announce(scene().querySelector("[data-caption]").textContent);
}

export function sayScene() {
  say(scene().dataset.cues, REMINDERS);
}

export function repeat() {
  const { cues, reminder, progress } = scene().dataset;
  say(reminder === "[]" || progress === "missed" ? cues : reminderNow(), REMINDERS);
}

export const goOn = () => scene().querySelector("[data-goes-on]")?.click();

/** A child who is counting isn't idle, however slowly. One who does the same again may be lost. */
export function noteTouch(what) {
  goesInCircles = touches.has(what);
  if (goesInCircles) return;
  touches.add(what);
  stop();
  hush();
  hidePointer();
  afterSpeaking(REMINDERS - 1);
}

function stop() {
  saying = null;
  clearTimeout(reminding);
}

async function say(cues, reminders) {
  stop();
  if (document.hidden) return;
  const mine = (saying = Symbol());
  began = performance.now();
  try {
    await speak(JSON.parse(cues));
  } finally {
    if (saying === mine) afterSpeaking(reminders);
  }
}

function afterSpeaking(reminders) {
  endAsking();
  finishShow();
  if (scene().querySelector("[data-goes-on]")) {
    reminding = setTimeout(goOn, Math.max(BEAT_MS, began + LEAST_WATCHED_MS - performance.now()));
  } else if (scene().hasAttribute("data-heard-only") && !isAudible() && !isLocked()) {
    post({ tap: "next" });
  } else if (scene().querySelector("[data-unmute]") && isAudible()) {
    scene().querySelector("[data-unmute]").click(); // The sound has come back by itself.
  } else {
    pointSoon();
    const wordsLeftOut = scene().hasAttribute("data-brief") && reminders === REMINDERS;
    const idle = wordsLeftOut ? REMIND_OF_WORDS_AFTER_MS : REMIND_AFTER_MS;
    if (scene().dataset.reminder !== "[]") reminding = setTimeout(remind, idle, reminders);
  }
}

/** Where a reminder has not helped, the server's hints take over, and a teacher can see that. */
function remind(reminders) {
  const isLost = goesInCircles && reminders < REMINDERS - 1 && scene().dataset.progress;
  goesInCircles = false;
  if (isLost) post({ tap: "stray" });
  else if (reminders) say(reminderNow(), reminders - 1);
  else afterSpeaking(0);
}

function reminderNow() {
  const { reminder, afterCounting } = scene().dataset;
  return (scene().matches(".counted") && afterCounting) || reminder;
}

function holdTouches({ wait: waitingFor, progress }) {
  if (waitingFor === "watch") hold();
  else if (waitingFor === "round-over") holdFor(CHOOSING_MS);
  else holdFor(progress === "counting" ? COUNTING_MS : SETTLE_MS);
  if (waitingFor === "answer" && progress === "fresh") holdWhileAsking();
}

async function holdWhileAsking() {
  const release = (endAsking = hold());
  await wait(SILENT_ASKING_MS);
  // Pip's own count has to be seen to its end, with the sound on or off.
  if (script?.beats.length) await wait(LONGEST_SHOW_MS);
  else if (isAudible()) await wait(LONGEST_ASKING_MS - SILENT_ASKING_MS);
  release();
}

function showSoundSwitch() {
  stage.querySelector("[data-sound]")?.setAttribute("aria-pressed", isSoundOn());
}

stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-sound]")) {
    switchSound();
    showSoundSwitch();
    repeat();
  } else if (target.closest("[data-unmute]")) {
    endMute();
  } else if (target.closest("[data-repeat]")) {
    repeat();
  }
});

stage.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.parameters.sound = isAudible() ? "on" : "off";
});

stage.addEventListener("htmx:beforeSend", () => {
  stop();
  hidePointer();
});

// Pip waits for a child who has gone, and takes up the scene again when they are back.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) stop();
  else if (!scene().matches(".picker")) repeat();
});

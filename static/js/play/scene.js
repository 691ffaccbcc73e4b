// What happens once a scene is on the stage: Pip speaks, then waits, reminds or goes on.
import { setOutBasket } from "./basket.js";
import { hold, holdFor, SETTLE_MS } from "./busy.js";
import { placeFocus } from "./keyboard.js";
import { followLanguage } from "./language.js";
import { beginLook } from "./look.js";
import { markScene } from "./marks.js";
import { post, scene, stage, wait } from "./stage.js";
import { restoreMarks } from "./things.js";
import { endMute, isAudible, isLocked, isSoundOn, speak, switchSound } from "./voice.js";
import { loadWords } from "./words.js";

const REMIND_AFTER_MS = 8000;
const REMIND_OF_WORDS_AFTER_MS = 5000;
const LEAST_WATCHED_MS = 650;
const REMINDERS = 3;
const BEAT_MS = 120;
const COUNTING_MS = 600;
const CHOOSING_MS = 800;
const LONGEST_ASKING_MS = 6000;
const SILENT_ASKING_MS = 1200;

let began;
let reminding;
let endAsking = () => {};

export function beginScene() {
  began = performance.now();
  followLanguage();
  if (scene().matches(".picker")) endMute();
  holdTouches(scene().dataset);
  sayScene();
  markScene(scene());
  setOutBasket();
  beginLook();
  restoreMarks();
  if (scene().querySelector("[data-thing]")) loadWords();
  showSoundSwitch();
  document.getElementById("announcer").textContent =
    scene().querySelector("[data-caption]").textContent;
  placeFocus(scene());
}

export const sayScene = () => say(scene().dataset.cues, REMINDERS);

export const goOn = () => scene().querySelector("[data-goes-on]")?.click();

async function say(cues, reminders) {
  clearTimeout(reminding);
  let interrupted = false;
  try {
    interrupted = !(await speak(JSON.parse(cues)));
  } finally {
    if (!interrupted) afterSpeaking(reminders);
  }
}

function afterSpeaking(reminders) {
  endAsking();
  if (scene().querySelector("[data-goes-on]")) {
    reminding = setTimeout(goOn, Math.max(BEAT_MS, began + LEAST_WATCHED_MS - performance.now()));
  } else if (scene().hasAttribute("data-heard-only") && !isAudible() && !isLocked()) {
    post({ tap: "next" });
  } else if (scene().querySelector("[data-unmute]") && isAudible()) {
    scene().querySelector("[data-unmute]").click(); // The sound has come back by itself.
  } else if (reminders && scene().dataset.reminder !== "[]") {
    const { brief, reminder } = scene().dataset;
    const wordsLeftOut = brief !== undefined && reminders === REMINDERS;
    const idle = wordsLeftOut ? REMIND_OF_WORDS_AFTER_MS : REMIND_AFTER_MS;
    reminding = setTimeout(() => say(reminder, reminders - 1), idle);
  }
}

/** A child who is counting isn't idle. */
export function remindLater() {
  clearTimeout(reminding);
  afterSpeaking(REMINDERS - 1);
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
  if (isAudible()) await wait(LONGEST_ASKING_MS - SILENT_ASKING_MS);
  release();
}

export function repeat() {
  const { cues, reminder, progress } = scene().dataset;
  say(reminder === "[]" || progress === "missed" ? cues : reminder, REMINDERS);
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

stage.addEventListener("htmx:beforeSend", () => clearTimeout(reminding));

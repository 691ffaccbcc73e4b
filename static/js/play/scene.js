// What happens once a scene is on the stage: Pip speaks, then waits, reminds or goes on.
import { named, post, stage, table, wait } from "./stage.js";
import { isAudible, isLocked, isSoundOn, speak, switchSound } from "./voice.js";

const REMIND_AFTER_MS = 8000;
const REMINDERS = 3;
const BEAT_MS = 200;
// How long touches are ignored, so that the second half of a double tap does nothing.
const SETTLE_MS = { draw: 400, place: 400, answer: 400, "round-over": 1200 };
const LONGEST_ASKING_MS = 6000;
const SILENT_ASKING_MS = 1200;

let scene;
let reminding;
let usesKeyboard = false;

export function beginScene() {
  scene = stage.querySelector("[data-say]");
  showSoundSwitch();
  (scene.dataset.lit ?? "").split(" ").filter(Boolean).forEach((name) => {
    named(name).forEach((element) => element.classList.add("told"));
  });
  const caption = scene.querySelector("[data-caption]");
  document.getElementById("announcer").textContent = caption.textContent;
  if (usesKeyboard) (scene.querySelector('[value="deck"], [value="next"]') ?? caption).focus();
  holdTouchesUntil(say(scene.dataset.cues, REMINDERS));
}

/** Pip says the scene's lines again, as after a wait for the network. */
export const resumeScene = () => say(scene.dataset.cues, REMINDERS);

export const isBusy = () => table()?.hasAttribute("data-busy") ?? false;

export const goOn = () => scene.querySelector("[data-goes-on]")?.click();

async function say(cues, reminders) {
  const mine = scene;
  clearTimeout(reminding);
  const finished = await speak(JSON.parse(cues));
  if (finished) afterSpeaking(mine, reminders);
}

function afterSpeaking(mine, reminders) {
  if (mine.querySelector("[data-goes-on]")) {
    reminding = setTimeout(goOn, BEAT_MS);
  } else if (mine.hasAttribute("data-heard-only") && !isAudible() && !isLocked()) {
    post({ tap: "next" });
  } else if (reminders && mine.dataset.reminder !== "[]") {
    reminding = setTimeout(() => say(mine.dataset.reminder, reminders - 1), REMIND_AFTER_MS);
  }
}

async function holdTouchesUntil(spoken) {
  const form = table();
  const { wait: waitingFor, progress } = form?.dataset ?? {};
  if (!form || progress === "counting") return;
  form.toggleAttribute("data-busy", true);
  if (waitingFor === "watch") return;
  await wait(SETTLE_MS[waitingFor]);
  if (waitingFor === "answer" && progress === "fresh") {
    await Promise.race([spoken, wait(isAudible() ? LONGEST_ASKING_MS : SILENT_ASKING_MS)]);
  }
  form.toggleAttribute("data-busy", form.classList.contains("htmx-request"));
}

function repeat() {
  const { cues, reminder } = scene.dataset;
  say(reminder === "[]" || scene.dataset.progress === "missed" ? cues : reminder, REMINDERS);
}

function showSoundSwitch() {
  stage.querySelector("[data-sound]")?.setAttribute("aria-pressed", isSoundOn());
}

stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-sound]")) {
    switchSound();
    showSoundSwitch();
    repeat();
  } else if (target.closest("[data-repeat]")) {
    repeat();
  }
});

stage.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.parameters.sound = isAudible() ? "on" : "off";
});

stage.addEventListener("htmx:beforeSend", () => {
  clearTimeout(reminding);
  table()?.toggleAttribute("data-busy", true);
});

addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

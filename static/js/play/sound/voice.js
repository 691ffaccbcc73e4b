// Pip's voice. Safari allows sound for an element only from a tap on, so every line uses the same one.
import { markLine } from "../page/marks.js";
import { playBeat, reachFor } from "../page/show.js";
import { scene, wait } from "../page/stage.js";
import { load } from "./clips.js";
import { sound } from "./unlocking.js";

const audio = document.getElementById("voice");
const looks = document.body.classList;
const PAUSE_MS = 2200;
const STALL_MS = 2500;
const HEAD_START_MS = 180;

let refused = false;
let speech = 0;
let early = null;
let cutShort = () => {};

/** A grown-up can silence the tablet for good. A child's own mute ends at the picker. */
export const isSoundOn = () => !scene().hasAttribute("data-silenced") && !sessionStorage.muted;
export const endMute = () => sessionStorage.removeItem("muted");

/** Whether the child can hear Pip, as far as we can tell. */
export const isAudible = () => isSoundOn() && !looks.contains("unheard");
/** Whether the browser wants a touch before it will make a sound. */
export const isLocked = () => isSoundOn() && refused;

export const isSpeaking = () => looks.contains("speaking");

export function switchSound() {
  sessionStorage.muted = isSoundOn() ? "yes" : "";
  looks.remove("unheard");
}

/** Starts the cue that `speak` is about to begin with. Resolves once it sounds, or soon anyway. */
export async function startEarly(cue) {
  hush();
  if (!cue || !isAudible() || document.hidden) return;
  early = play(cue);
  const sounding = new Promise((resolve) =>
    audio.addEventListener("playing", resolve, { once: true }),
  );
  await Promise.race([sounding, early, wait(HEAD_START_MS)]);
}

/** Says each cue in turn, until something else is said. */
export async function speak(cues) {
  if (document.hidden) return;
  const begun = isSoundOn() && early;
  early = null;
  if (!begun) hush();
  const mine = speech;
  for (const [index, cue] of cues.entries()) {
    if (isSoundOn()) preload(cues[index + 1]);
    if (cue.beat) await reachFor(cue.beat);
    if (mine !== speech) return;
    const moved = cue.beat && playBeat(cue.beat);
    markLine(cue);
    looks.add("speaking");
    const started = performance.now();
    const heard = isSoundOn() && (await (index === 0 && begun ? begun : play(cue)));
    if (!heard && mine === speech) await wait(cue.ms - (performance.now() - started));
    if (mine !== speech) return;
    looks.remove("speaking");
    if (moved) await moved;
    if (cue.pause) await wait(PAUSE_MS);
    if (mine !== speech) return;
  }
  markLine();
}

export function hush() {
  speech += 1;
  early = null;
  cutShort();
  audio.pause();
  looks.remove("speaking");
  markLine();
}

function preload(cue) {
  if (cue) load(cue.clip).catch(() => {});
}

/** Resolves to whether the clip played. It always resolves, so play never stalls. */
function play(cue) {
  return new Promise((resolve) => {
    const finish = (heard) => {
      clearTimeout(stalled);
      audio.onended = audio.onerror = audio.onplaying = null;
      cutShort = () => {};
      resolve(heard);
    };
    const fail = (error) => {
      if (cutShort !== stop) return;
      refused = error?.name === "NotAllowedError";
      audio.pause(); // A late clip would speak out of turn.
      looks.add("unheard");
      finish(false);
    };
    const stop = () => finish(false);
    let stalled = setTimeout(fail, STALL_MS);
    cutShort = stop;
    audio.onerror = fail;
    audio.onended = () => finish(true);
    audio.onplaying = () => {
      refused = false;
      looks.remove("unheard");
      clearTimeout(stalled);
      stalled = setTimeout(() => finish(true), cue.ms + STALL_MS);
    };
    (cue.held ?? load(cue.clip))
      .then((held) => {
        if (cutShort !== stop) return;
        [audio.src, audio.dataset.clip] = [held, cue.clip];
        return sound(audio);
      })
      .catch(fail);
  });
}

document.addEventListener("visibilitychange", () => document.hidden && hush());

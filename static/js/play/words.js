// The number words for a counting finger. Each has an element of its own, loaded and waiting, since
// giving one element a new clip takes too long. Web Audio would be muted by an iPad's silent mode.
import { loadForGood } from "./clips.js";
import { pageWords } from "./language.js";
import { isCalm, stage, wait } from "./stage.js";
import { hush, isSoundOn } from "./voice.js";

// Words may overlap, but not so much that they can't be told apart.
const APART_MS = 260;
const STALL_MS = 1500;

const shelf = document.getElementById("words");
let words = [];
let turn = Promise.resolve();

// The elements stay, since Safari has allowed those to sound.
stage.addEventListener("language", () => {
  words = pageWords.counting.split(" ").map((address, nth) => {
    const audio = words[nth]?.audio ?? shelf.appendChild(new Audio());
    audio.onended = () => (audio.currentTime = 0);
    return { address, audio, loaded: null };
  });
});

export function loadWords() {
  for (const word of words) {
    word.loaded ??= loadForGood(word.address)
      .then((clip) => words.includes(word) && (word.audio.src = clip))
      .catch(() => (word.loaded = null));
  }
}

/** Says a number, or ticks for 0, in its turn. Resolves to whether it could be heard. */
export function sayCounting(number) {
  hush();
  if (!isSoundOn() || (!number && isCalm())) return Promise.resolve(false);
  const word = words[number];
  const ready = turn.then(() => word.loaded);
  turn = ready.then((loaded) => loaded && number && wait(APART_MS));
  return ready.then((loaded) => loaded && start(word.audio));
}

/** Resolves once every touch so far has had its word. */
export const wordsSaid = () => turn;

function start(audio) {
  if (!audio.paused) audio.currentTime = 0;
  const playing = audio.play().then(() => true, () => false);
  return Promise.race([playing, wait(STALL_MS)]);
}

// Safari lets an element play once it has been loaded during a real touch.
for (const gesture of ["pointerup", "touchend", "keydown"]) {
  const unlock = () => words.forEach(({ audio }) => audio.paused && audio.load());
  addEventListener(gesture, unlock, { capture: true, passive: true, once: true });
}

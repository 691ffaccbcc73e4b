// The number words for a counting finger. Each has an element of its own, loaded and waiting, since
// giving one element a new clip takes too long. Web Audio would be muted by an iPad's silent mode.
import { pageWords } from "../page/language.js";
import { isCalm, stage, wait } from "../page/stage.js";
import { loadForGood } from "./clips.js";
import { sound } from "./unlocking.js";
import { hush, isSoundOn } from "./voice.js";

// Words may overlap, but not so much that they can't be told apart.
const APART_MS = 260;
const STALL_MS = 1000;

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
  if (number) hush();
  if (!isSoundOn() || (!number && isCalm())) return Promise.resolve(false);
  const word = words[number];
  const started = turn.then(() => word.loaded).then((loaded) => loaded && start(word.audio));
  // From when it really sounds: a busy tablet starts late, and would then start two at once.
  turn = started.then((heard) => heard && number && wait(APART_MS));
  return started;
}

/** Resolves once every touch so far has had its word. */
export const wordsSaid = () => turn;

function start(audio) {
  if (document.hidden) return false;
  if (!audio.paused) audio.currentTime = 0;
  const playing = sound(audio).then(() => true, () => false);
  return Promise.race([playing, wait(STALL_MS)]);
}

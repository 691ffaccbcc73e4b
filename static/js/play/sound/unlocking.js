// Safari lets an audio element sound only once it has been loaded during a tap. A slide or a long
// press is no tap, so each touch tries until one has worked.
let unlocked = false;

const isRefusal = (error) => error.name === "NotAllowedError";

function unlock() {
  if (unlocked) return;
  for (const audio of document.querySelectorAll("audio")) if (audio.paused) audio.load();
  // Only `play` tells whether this was a tap, and an empty element makes no noise.
  const empty = new Audio();
  empty.play().catch((error) => (unlocked ||= !isRefusal(error)));
  empty.pause();
}

for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, unlock, { capture: true, passive: true });
}

/** After a refusal, the next touch tries again. */
export function sound(audio) {
  const playing = audio.play();
  playing.catch((error) => (unlocked &&= !isRefusal(error)));
  return playing;
}

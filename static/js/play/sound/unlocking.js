// Safari lets an audio element sound only once it has been loaded during a tap. A slide or a long
// press is no tap, and nothing says which it was, so each touch tries until one has worked.
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/** For the elements that `every` gives. Returns the function to play one of them with. */
export function keepUnlocking(every) {
  let [tried, unlocked] = [false, false];
  function unlock() {
    if (unlocked) return;
    for (const audio of every()) if (audio.paused) audio.load();
    tried = true;
  }
  for (const gesture of GESTURES) addEventListener(gesture, unlock, { capture: true, passive: true });
  return async (audio) => {
    try {
      await audio.play();
      unlocked = tried;
    } catch (error) {
      if (error.name === "NotAllowedError") unlocked = false;
      throw error;
    }
  };
}

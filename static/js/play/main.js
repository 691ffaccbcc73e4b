// The server draws every scene. These scripts only give it a voice, motion and forgiving touch.
import { followAddress } from "./address.js";
import { animateSwap, rememberPlaces } from "./motion.js";
import "./network.js";
import "./picker.js";
import "./pictures.js";
import { beginScene } from "./scene.js";
import { stage } from "./stage.js";
import "./timer.js";
import "./touch.js";
import { startEarly } from "./voice.js";
import { wordsSaid } from "./words.js";
import "./zoom.js";

let arriving = false;

// Drawing a scene keeps a slow tablet too busy to start a clip, so the voice goes first.
stage.addEventListener("htmx:beforeSwap", async ({ detail }) => {
  if (!detail.shouldSwap) return;
  [detail.shouldSwap, arriving] = [false, true];
  try {
    followAddress(detail.xhr.getResponseHeader("HX-Replace-Url"));
    await wordsSaid();
    await startEarly(JSON.parse(detail.xhr.getResponseHeader("First-Cue")));
    rememberPlaces();
  } finally {
    // Whatever went wrong above, the child gets the scene.
    arriving = false;
    htmx.swap(stage, detail.serverResponse, { swapStyle: "innerHTML" });
  }
});

stage.addEventListener("htmx:beforeRequest", (event) => arriving && event.preventDefault());

// Apart, so that an error in one doesn't stop the other.
stage.addEventListener("htmx:afterSettle", beginScene);
stage.addEventListener("htmx:afterSettle", animateSwap);

beginScene();

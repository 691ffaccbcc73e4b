// The server draws every scene. These scripts only give it a voice, motion and forgiving touch.
import { animateSwap, rememberPlaces } from "./motion.js";
import "./network.js";
import "./picker.js";
import { beginScene } from "./scene.js";
import { stage } from "./stage.js";
import "./timer.js";
import "./touch.js";
import { startEarly } from "./voice.js";
import "./zoom.js";

let arriving = false;

// Drawing a scene keeps a slow tablet too busy to start a clip, so the voice goes first.
stage.addEventListener("htmx:beforeSwap", async ({ detail }) => {
  if (!detail.shouldSwap) return;
  [detail.shouldSwap, arriving] = [false, true];
  await startEarly(JSON.parse(detail.xhr.getResponseHeader("First-Cue")));
  arriving = false;
  rememberPlaces();
  // htmx's own history is off, since it would store pages. A reload needs only the address.
  // Safari throws if the address is set more than 100 times in 30 seconds.
  const address = detail.xhr.getResponseHeader("HX-Replace-Url");
  if (address !== location.pathname) history.replaceState(null, "", address);
  htmx.swap(stage, detail.serverResponse, { swapStyle: "innerHTML" });
});

stage.addEventListener("htmx:beforeRequest", (event) => arriving && event.preventDefault());

stage.addEventListener("htmx:afterSettle", () => {
  beginScene();
  animateSwap();
});

beginScene();

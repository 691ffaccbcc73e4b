// The server draws every scene. These scripts only give it a voice, motion and forgiving touch.
import { animateSwap, rememberPlaces } from "./motion.js";
import "./network.js";
import "./picker.js";
import { beginScene } from "./scene.js";
import { stage } from "./stage.js";
import "./timer.js";
import "./touch.js";
import "./zoom.js";

stage.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  rememberPlaces();
  // htmx's own history is off, since it would store pages. A reload needs only the address.
  history.replaceState(null, "", detail.xhr.getResponseHeader("HX-Replace-Url"));
});

stage.addEventListener("htmx:afterSettle", () => {
  beginScene();
  animateSwap();
});

beginScene();

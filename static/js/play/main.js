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
  // Safari throws if the address is set more than 100 times in 30 seconds.
  const address = detail.xhr.getResponseHeader("HX-Replace-Url");
  if (address !== location.pathname) history.replaceState(null, "", address);
});

stage.addEventListener("htmx:afterSettle", () => {
  beginScene();
  animateSwap();
});

beginScene();

// The server draws every scene. These scripts only give it a voice, motion and forgiving touch.
// Imports run one way: touch, scenes, sound, page.
import "../zone.js";
import { followAddress } from "./page/address.js";
import { followLanguage } from "./page/language.js";
import { markScene } from "./page/marks.js";
import { setOutShow } from "./page/show.js";
import { scene, stage } from "./page/stage.js";
import { beginLook } from "./scenes/look.js";
import { animateSwap, rememberPlaces } from "./scenes/motion.js";
import "./scenes/network.js";
import { openPicker } from "./scenes/picker.js";
import "./scenes/pictures.js";
import { pointForTip } from "./scenes/pointer.js";
import { beginPrompting } from "./scenes/prompting.js";
import "./scenes/timer.js";
import { startEarly } from "./sound/voice.js";
import { wordsSaid } from "./sound/words.js";
import { setOutBasket } from "./touch/basket.js";
import { placeFocus } from "./touch/keyboard.js";
import { setOutPlace } from "./touch/place.js";
import "./touch/table.js";
import { setOutThings } from "./touch/things.js";
import { setOutTurns } from "./touch/turns.js";

let arriving = false;

function beginScene() {
  followLanguage();
  openPicker();
  setOutShow(JSON.parse(scene().dataset.cues));
  beginPrompting();
  markScene();
  setOutBasket();
  setOutThings();
  setOutTurns();
  setOutPlace();
  beginLook();
  pointForTip();
  placeFocus();
}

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

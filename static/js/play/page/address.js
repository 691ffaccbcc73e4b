// The address follows the stage, so that a reload finds the game and Back finds the picker.
// htmx's own history is off, since it would store pages.
import { stage, table } from "./stage.js";

export function followAddress(address) {
  // Safari throws if the address is set more than 100 times in 30 seconds.
  if (address === location.pathname) return;
  const leavesPicker = location.pathname === "/" && !history.state?.afterPicker;
  if (leavesPicker) history.pushState({ afterPicker: true }, "", address);
  else history.replaceState(history.state, "", address);
}

addEventListener("popstate", () => {
  if (location.pathname !== "/") location.reload();
  else if (table()) stage.querySelector("[data-home]").click();
});

// Safari can bring a page back from memory even though it is marked no-store.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// A child's own place. A tap makes a thing do its trick, and a drag or an arrow key moves it for good.
import { all, centreOf, fetchBriefly, isLively, stage, table, wait } from "../page/stage.js";
import { onFinger } from "./fingers.js";
import { touchThing } from "./things.js";

const KEPT = "[data-kept][data-thing]";
const ACROSS = 1000;
const KEY_PX = 30;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RETRY_MS = 1000;
const TRICKS = {
  fly: ["none", "translate(35%, -60%) rotate(-14deg)", "translate(-35%, -70%) rotate(14deg)", "none"],
  swim: ["none", "translateX(-50%)", "translateX(-50%) scaleX(-1)", "translateX(40%) scaleX(-1)", "none"],
  grow: ["none", "scale(1.5) rotate(-8deg)", "scale(1.5) rotate(8deg)", "none"],
  tumble: ["rotate(0)", "translateY(-60%) rotate(180deg)", "rotate(360deg)"],
};

/** The moves that are on their way to the server, one after another. */
let sending = Promise.resolve();

export function setOutPlace() {
  for (const stand of all("[data-at]")) standAt(stand, ...stand.dataset.at.split(" "));
}

function standAt(stand, x, y) {
  stand.classList.add("moved");
  stand.style.setProperty("--x", `${(100 * x) / ACROSS}%`);
  stand.style.setProperty("--y", `${(100 * y) / ACROSS}%`);
}

function moveTo(thing, point) {
  if (!thing.isConnected) return false;
  const place = thing.closest(".place");
  const { left, top, width, height } = place.getBoundingClientRect();
  const along = (share) => Math.round(ACROSS * Math.min(Math.max(share, 0), 1));
  const [x, y] = [along((point.x - left) / width), along((point.y - top) / height)];
  standAt(thing.parentElement, x, y);
  const values = { seat: place.dataset.owner, thing: thing.dataset.thing, x, y };
  const body = new URLSearchParams([...new FormData(table()), ...Object.entries(values)]);
  const address = `${table().getAttribute("action")}/arrange`;
  sending = sending.then(() => send(address, body));
  return true;
}

async function send(address, body) {
  const tried = () => fetchBriefly(address, { method: "POST", body, keepalive: true }).catch(() => null);
  while (!((await tried())?.status < 500)) await wait(RETRY_MS);
}

function doTrick(thing) {
  const transform = TRICKS[thing.closest(".flock").dataset.trick];
  if (isLively()) thing.querySelector(".hops").animate({ transform }, { duration: 800, easing: "ease-in-out" });
  return true;
}

onFinger(KEPT, (thing, { timeStamp }) => {
  touchThing(thing, timeStamp);
  return { carried: thing, home: thing.parentElement, tap: () => doTrick(thing), drop: (point) => moveTo(thing, point) };
});

stage.addEventListener("click", ({ target, detail }) => target.matches(KEPT) && !detail && doTrick(target));

stage.addEventListener("keydown", ({ target, key }) => {
  if (!target.matches(KEPT) || !ARROWS[key]) return;
  const [{ x, y }, [right, down]] = [centreOf(target), ARROWS[key]];
  moveTo(target, { x: x + right * KEY_PX, y: y + down * KEY_PX });
});

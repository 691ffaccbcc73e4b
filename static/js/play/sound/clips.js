// Clips are fetched and kept here, because Safari doesn't cache what an audio element loads.
import { fetchBriefly } from "../page/stage.js";

const KEPT = 300;

const clips = new Map();
const forGood = new Map();

/** Resolves to an address that plays from memory. */
export function load(address) {
  const clip = clips.get(address) ?? fetchInto(clips, address);
  clips.delete(address); // So that the map is in order of use.
  clips.set(address, clip);
  if (clips.size > KEPT) {
    const [[oldest, forgotten]] = clips;
    clips.delete(oldest);
    forgotten.then(URL.revokeObjectURL, () => {});
  }
  return clip;
}

/** For the few clips that are held ready. */
export function loadForGood(address) {
  if (!forGood.has(address)) forGood.set(address, fetchInto(forGood, address));
  return forGood.get(address);
}

/** A clip that fails is taken out again, so that it can be asked for anew. */
function fetchInto(held, address) {
  const clip = fetchClip(address);
  clip.catch(() => held.delete(address));
  return clip;
}

async function fetchClip(address) {
  const response = await fetchBriefly(address);
  if (!response.ok) throw new Error(`No clip at ${address}`);
  return URL.createObjectURL(await response.blob());
}

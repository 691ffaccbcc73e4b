// Clips are fetched and kept here, because Safari doesn't cache what an audio element loads.
import { fetchBriefly } from "./stage.js";

const KEPT = 300;

const clips = new Map();

/** Resolves to an address that plays from memory. */
export function load(address) {
  const clip = clips.get(address) ?? fetchClip(address);
  clips.delete(address); // So that the map is in order of use.
  clips.set(address, clip);
  if (clips.size > KEPT) {
    const [[oldest, forgotten]] = clips;
    clips.delete(oldest);
    forgotten.then(URL.revokeObjectURL, () => {});
  }
  return clip;
}

/** A clip that the caller keeps for good. */
export async function fetchOwn(address) {
  const response = await fetchBriefly(address);
  if (!response.ok) throw new Error(`No clip at ${address}`);
  return URL.createObjectURL(await response.blob());
}

function fetchClip(address) {
  const clip = fetchOwn(address);
  clip.catch(() => clips.delete(address));
  return clip;
}

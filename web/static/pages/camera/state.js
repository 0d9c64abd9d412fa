/**
 * Holds the camera's settings, status and picture. Each is fetched only after the one before has
 * come, so a slow screen never falls behind.
 */
import { access } from "../../core/access.js";
import { attempt } from "../../core/actions.js";
import { get, request, timeout } from "../../core/api.js";
import { observable } from "../../core/store.js";

/** @typedef {{dice: number[], reason: string | null, advice: string | null}} Trial */
/** @typedef {{outcome: "count" | "ask" | "ignore", dice: number[], reason: string | null}} Verdict */
/** @typedef {{source: string | null, address: string | null, thought: string | null, verdict: Verdict | null, area: number[] | null, paused: boolean, set_up: boolean, trial: Trial[]}} Camera */

const PAUSE_MS = 150;

export const camera = observable({
  /** @type {Camera | null} */
  now: null,
  /** The latest picture has this address, in the page's own memory. */
  picture: "",
});

/** @param {object} changes */
export function adjust(changes) {
  return attempt(async () => {
    camera.now = await request("POST", "/api/camera", changes);
  });
}

async function refresh() {
  camera.now = await get("/api/camera");
  const response = camera.now?.thought
    ? await fetch("/api/camera/picture", { signal: timeout(5000) })
    : null;
  const old = camera.picture;
  camera.picture = response?.ok ? URL.createObjectURL(await response.blob()) : "";
  setTimeout(() => URL.revokeObjectURL(old), 2000);
}

export async function keepRefreshing() {
  if (access.allowed && !document.hidden) await refresh().catch(() => (camera.picture = ""));
  setTimeout(keepRefreshing, PAUSE_MS);
}

/** Chooses among a phone's back cameras. */
import { getPreference, setPreference } from "../../core/preferences.js";

/** A browser may give a camera a new id at each visit, so the choice is kept by its label. */
const CHOSEN = "camera-lens";
/** Android numbers its cameras, and the main one is 0. */
const ANDROID_MAIN = /^camera2? 0,/i;

/** These labels turned out to be a front camera's. Older browsers tell only once it is open. */
const fronts = new Set();

/** @param {MediaDeviceInfo} device */
function mayFaceBack(device) {
  const facing = /** @type {InputDeviceInfo} */ (device).getCapabilities?.().facingMode;
  return !(facing?.includes("user") || /front/i.test(device.label) || fronts.has(device.label));
}

/**
 * Lists the back cameras, the main one first. It is empty until the camera has been allowed.
 *
 * An iPhone names its cameras in its own language. In each, the main one is the plain "Back
 * Camera", and the others add words such as "Triple" or "Ultra Wide".
 */
export async function backLenses() {
  /** @type {(lens: MediaDeviceInfo) => number} */
  const rank = ({ label }) => (ANDROID_MAIN.test(label) ? 0 : label.length);
  return (await navigator.mediaDevices.enumerateDevices())
    .filter((device) => device.kind === "videoinput" && device.label && mayFaceBack(device))
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * Lists the lenses from the one that was chosen, or else the main one, round to the one before it.
 * @param {string} [label]
 */
export async function lensesFrom(label = getPreference(CHOSEN, "")) {
  const lenses = await backLenses();
  const first = Math.max(
    0,
    lenses.findIndex((lens) => lens.label === label),
  );
  return [...lenses.slice(first), ...lenses.slice(0, first)];
}

/** @param {MediaDeviceInfo} lens */
export function remember(lens) {
  setPreference(CHOSEN, lens.label);
}

/**
 * Says whether an opened camera faces the table, and leaves it out of later lists if not.
 * @param {MediaDeviceInfo} lens
 * @param {MediaStreamTrack} track
 */
export function facesBack(lens, track) {
  if (track.getSettings().facingMode === "user") fronts.add(lens.label);
  return !fronts.has(lens.label);
}

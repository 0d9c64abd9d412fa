/**
 * Sends the camera's frames to the service, one request at a time. Frames that come while one is
 * under way are dropped, so slow Wi-Fi costs frames and never builds a queue. A WebSocket won't
 * do, since iOS refuses one under an untrusted certificate.
 */
import { asRefusal, send } from "../../core/api.js";
import { getPreference, setPreference } from "../../core/preferences.js";
import { observable } from "../../core/store.js";
import { video } from "./back-camera.js";
import { differ, thumbnail } from "./motion.js";

/** @import {Refusal} from "../../core/api.js" */

const MOVING_MS = 1000 / 15;
const RESTING_MS = 1000 / 4;
/** The full rate goes on for this long after a movement, while the service reads the dice. */
const AFTER_MOTION_MS = 2000;
const LONGEST_SIDE = 1280;
const QUALITY = 0.8;

/** This id stays the same over a reload, so that the service can tell this phone from another. */
const PHONE = getPreference("camera-phone", "") || crypto.randomUUID();
setPreference("camera-phone", PHONE);

const canvas = document.createElement("canvas");

export const sender = observable({
  /** @type {Refusal | null} why the service did not take the last frame */
  refusal: null,
});

/** All times are milliseconds, on the page's clock. */
const flow = {
  /** @type {number | null} */
  zero: null,
  due: 0,
  lastMoved: 0,
  lastTaken: 0,
  /** @type {Uint8ClampedArray | null} of the last frame that was taken */
  thumbnail: null,
  posting: false,
  takingOver: false,
};

/** A clock that starts again tells the service that the view is new, and its dice are no roll. */
export function restartClock() {
  Object.assign(flow, { zero: null, thumbnail: null });
}

export function takeOver() {
  flow.takingOver = true;
  sender.refusal = null;
}

/** @param {number} now the time of the frame that `video` shows */
export function offerFrame(now) {
  if (now < flow.due || flow.posting || sender.refusal?.code === "other_phone") return;
  flow.due = Math.max(flow.due + MOVING_MS, now);
  const small = thumbnail(video);
  if (!flow.thumbnail || differ(flow.thumbnail, small)) flow.lastMoved = now;
  const resting = now - flow.lastMoved > AFTER_MOTION_MS || sender.refusal;
  if (resting && now - flow.lastTaken < RESTING_MS - MOVING_MS / 2) return;
  Object.assign(flow, { thumbnail: small, lastTaken: now });
  flow.zero ??= now;
  post(jpeg(), now - flow.zero);
}

/** Not toBlob: Chrome encodes that only while the page is idle, which a slow phone never is. */
function jpeg() {
  const zoom = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((n) => Math.round(n * zoom));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { alpha: false })?.drawImage(video, 0, 0, width, height);
  const text = atob(canvas.toDataURL("image/jpeg", QUALITY).split(",")[1]);
  return new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
}

/**
 * @param {BodyInit} body
 * @param {number} ms
 */
async function post(body, ms) {
  flow.posting = true;
  const headers = {
    "X-Frame-Time": ms.toFixed(1),
    "X-Phone": PHONE,
    ...(flow.takingOver ? { "X-Take-Over": "yes" } : {}),
  };
  try {
    await send("/api/camera/frames", { method: "POST", body, headers });
    flow.takingOver = false;
    sender.refusal = null;
  } catch (error) {
    sender.refusal = asRefusal(error);
  }
  flow.posting = false;
}

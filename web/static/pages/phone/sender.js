/**
 * Sends the camera's frames to the table, one request at a time. While one is under way only the
 * newest frame is kept, so slow Wi-Fi costs frames and never builds a queue.
 */
import { asRefusal, send } from "../../core/api.js";
import { recall, remember } from "../../core/memory.js";
import { observable } from "../../core/store.js";
import { video } from "./lens.js";
import { differ, thumbnail } from "./motion.js";

/** @import {Refusal} from "../../core/api.js" */

const MOVING_MS = 1000 / 15;
const RESTING_MS = 1000 / 4;
/** The full rate goes on for this long after a movement, while the table reads the dice. */
const SETTLING_MS = 2000;
const LONGEST_SIDE = 1280;
const QUALITY = 0.8;

/** It stays the same over a reload, so that the table can tell this phone from a second one. */
const PHONE = recall("camera-phone", "") || crypto.randomUUID();
remember("camera-phone", PHONE);

const canvas = document.createElement("canvas");

export const sender = observable({
  /** @type {Refusal | null} why the table did not take the last frame */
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
  /** @type {{jpeg: Blob, ms: number} | null} */
  next: null,
  encoding: false,
  posting: false,
  takingOver: false,
};

/** A clock that starts again tells the table that the view is new, and its dice are no roll. */
export function restartClock() {
  Object.assign(flow, { zero: null, next: null, thumbnail: null });
}

export function takeOver() {
  flow.takingOver = true;
  sender.refusal = null;
}

/** @param {number} now the time of the frame that `video` shows */
export function offerFrame(now) {
  if (now < flow.due || flow.encoding || sender.refusal?.code === "other_phone") return;
  flow.due = Math.max(flow.due + MOVING_MS, now);
  const small = thumbnail(video);
  if (!flow.thumbnail || differ(flow.thumbnail, small)) flow.lastMoved = now;
  const resting = now - flow.lastMoved > SETTLING_MS || sender.refusal;
  if (resting && now - flow.lastTaken < RESTING_MS - MOVING_MS / 2) return;
  Object.assign(flow, { thumbnail: small, lastTaken: now, encoding: true });
  const zero = (flow.zero ??= now);
  drawFrame().toBlob(
    (jpeg) => {
      flow.encoding = false;
      if (jpeg && zero === flow.zero) flow.next = { jpeg, ms: now - zero };
      post();
    },
    "image/jpeg",
    QUALITY,
  );
}

function drawFrame() {
  const zoom = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((n) => Math.round(n * zoom));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d", { alpha: false })?.drawImage(video, 0, 0, width, height);
  return canvas;
}

async function post() {
  const frame = flow.next;
  if (!frame || flow.posting) return;
  Object.assign(flow, { next: null, posting: true });
  const headers = {
    "X-Frame-Time": frame.ms.toFixed(1),
    "X-Phone": PHONE,
    ...(flow.takingOver ? { "X-Take-Over": "yes" } : {}),
  };
  try {
    await send("/api/camera/frames", { method: "POST", body: frame.jpeg, headers });
    flow.takingOver = false;
    sender.refusal = null;
  } catch (error) {
    sender.refusal = asRefusal(error);
  }
  flow.posting = false;
  post();
}

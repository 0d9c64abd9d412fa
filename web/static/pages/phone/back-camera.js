/** Opens the phone's back camera, and opens it again after a lock, a call or another app's turn. */
import { observable } from "../../core/store.js";

const WATCHDOG_MS = 1000;
/** A camera that gives no frame for this long is opened again. */
const FROZEN_MS = 3000;
const CONSTRAINTS = {
  facingMode: { ideal: "environment" },
  width: { ideal: 1280 },
  height: { ideal: 720 },
  frameRate: { ideal: 30 },
};

export const video = Object.assign(document.createElement("video"), {
  muted: true,
  playsInline: true,
});

export const backCamera = observable({
  on: false,
  /** This names the error with which the camera refused to open, if it did. */
  error: "",
});

const capture = {
  opening: false,
  lastFrame: 0,
  callback: 0,
  /** @type {(ms: number) => void} */
  onFrame() {},
  onOpen() {},
};

function track() {
  return /** @type {MediaStream | null} */ (video.srcObject)?.getVideoTracks()[0];
}

/** Calls back for new frames only: a frozen picture must show as lost, not as a quiet table. */
function awaitFrame() {
  capture.callback = video.requestVideoFrameCallback((now) => {
    awaitFrame();
    if (document.hidden || track()?.muted) return;
    capture.lastFrame = now;
    capture.onFrame(now);
  });
}

export async function openCamera() {
  if (capture.opening) return;
  capture.opening = true;
  try {
    video.cancelVideoFrameCallback(capture.callback);
    track()?.stop();
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: CONSTRAINTS });
    video.play().catch(() => {}); // If it does not play, the watchdog sees no frames.
    capture.onOpen();
    awaitFrame();
    Object.assign(backCamera, { on: true, error: "" });
  } catch (error) {
    Object.assign(backCamera, { on: false, error: /** @type {Error} */ (error).name });
  }
  Object.assign(capture, { opening: false, lastFrame: performance.now() });
}

/**
 * @param {(ms: number) => void} onFrame gets the time of each new frame in `video`
 * @param {() => void} onOpen is called whenever the frames start again after a break
 */
export function startCamera(onFrame, onOpen) {
  Object.assign(capture, { onFrame, onOpen });
  document.addEventListener("visibilitychange", () => {
    // Coming back from the phone's settings is the one time to ask again after a refusal.
    if (!document.hidden && backCamera.error) openCamera();
    capture.lastFrame = performance.now();
    onOpen();
  });
  setInterval(() => {
    if (document.hidden || backCamera.error === "NotAllowedError") return;
    if (performance.now() - capture.lastFrame > FROZEN_MS) openCamera();
    else if (backCamera.on && video.paused) video.play().catch(() => {});
  }, WATCHDOG_MS);
  openCamera();
}

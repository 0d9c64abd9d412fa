/** Opens the phone's back camera, and opens it again after a lock, a call or another app's turn. */
import { observable } from "../../core/store.js";
import { backLenses, facesBack, lensesFrom, remember } from "./lenses.js";

const WATCHDOG_MS = 1000;
/** A camera that gives no frame for this long is opened again. */
const FROZEN_MS = 3000;
const PICTURE = {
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
  opening: false,
  /** This names the error with which the camera refused to open, if it did. */
  error: "",
  /** This counts the back cameras. */
  lenses: 0,
});

const capture = {
  lastFrame: 0,
  /** This is the label of the camera that is open. */
  lens: "",
  /** @type {() => void} */
  stopWaiting() {},
  /** @type {(ms: number) => void} */
  onFrame() {},
  onOpen() {},
};

function track() {
  return /** @type {MediaStream | null} */ (video.srcObject)?.getVideoTracks()[0];
}

/** Calls back for new frames only: a frozen picture must show as lost, not as a quiet table. */
function awaitFrame() {
  capture.stopWaiting = onNextFrame((now) => {
    awaitFrame();
    if (document.hidden || track()?.muted) return;
    capture.lastFrame = performance.now();
    capture.onFrame(now);
  });
}

/**
 * Calls back once, and returns what cancels that. Firefox before 132 has no callback for a video's
 * frames, so there its count of them is watched.
 * @param {(ms: number) => void} call
 */
function onNextFrame(call) {
  if (video.requestVideoFrameCallback) {
    const request = video.requestVideoFrameCallback(call);
    return () => video.cancelVideoFrameCallback(request);
  }
  const count = () => Reflect.get(video, "mozPaintedFrames") ?? video.currentTime;
  const seen = count();
  let request = requestAnimationFrame(function look(now) {
    if (count() === seen) request = requestAnimationFrame(look);
    else call(now);
  });
  return () => cancelAnimationFrame(request);
}

/**
 * A phone gives out one camera at a time, so the last is let go first.
 * @param {MediaTrackConstraints} which
 */
async function attach(which) {
  track()?.stop();
  const stream = await navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, ...which } });
  video.srcObject = stream;
  return stream.getVideoTracks()[0];
}

/**
 * Opens the first of these lenses that works and faces the table, or else the browser's choice.
 * @param {MediaDeviceInfo[]} lenses
 */
async function attachFirst(lenses) {
  for (const lens of lenses) {
    const opened = await attach({ deviceId: { exact: lens.deviceId } }).catch((error) => {
      if (error.name === "NotAllowedError") throw error;
    });
    if (opened && facesBack(lens, opened)) return lens;
  }
  await attach({ facingMode: { ideal: "environment" } });
  return null;
}

async function attachChosen() {
  const known = await lensesFrom();
  const lens = await attachFirst(known);
  if (known.length) return lens;
  // A browser names its cameras only once one has been allowed.
  const lenses = await lensesFrom();
  return lenses.length > 1 ? attachFirst(lenses) : lens;
}

async function attachNext() {
  const [current, ...others] = await lensesFrom(capture.lens);
  const lens = await attachFirst(current ? [...others, current] : []);
  if (lens) remember(lens);
  return lens;
}

/** @param {() => Promise<MediaDeviceInfo | null>} attachLens */
async function open(attachLens) {
  if (backCamera.opening) return;
  backCamera.opening = true;
  try {
    capture.stopWaiting();
    capture.lens = (await attachLens())?.label ?? "";
    video.play().catch(() => {}); // If it does not play, the watchdog sees no frames.
    capture.onOpen();
    awaitFrame();
    Object.assign(backCamera, { on: true, error: "", lenses: (await backLenses()).length });
  } catch (error) {
    Object.assign(backCamera, { on: false, error: /** @type {Error} */ (error).name });
  }
  capture.lastFrame = performance.now();
  backCamera.opening = false;
}

export function openCamera() {
  return open(attachChosen);
}

export function openOtherLens() {
  return open(attachNext);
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

/** Runs the camera phone's page: what it sees, with the dice marked, and one line of advice. */
import { get } from "../core/api.js";
import { keepAwake } from "../core/awake.js";
import { byId, html, nothing, render } from "../core/dom.js";
import { observable, onDraw } from "../core/store.js";
import { backCamera, openCamera, openOtherLens, startCamera, video } from "./phone/back-camera.js";
import { offerFrame, restartClock, sender, takeOver } from "./phone/sender.js";

/** @import {Camera, Mark} from "./camera/state.js" */

const POLL_MS = 500;
/** A die that takes up more of the picture's width than this leaves no room to roll. */
const LARGEST_DIE = 0.14;

/** @type {Record<string, string>} */
const ADVICE = {
  "too dark": "Too dark",
  covered: "Uncover the lens",
  frozen: "The picture has frozen",
  "too slow": "Too slow to see every throw",
  moved: "Moved. Mark the rolling area again, on the table’s camera page",
  "dice too small": "A little lower",
  "out of focus": "A little higher",
};

/** @type {Record<string, string>} */
const CAMERA_TROUBLE = {
  NotAllowedError:
    "This page may not use the camera. Tap the symbol beside the address, open its website " +
    "settings or permissions, and set Camera to Allow. If it is not offered there, allow the " +
    "camera for this browser in the phone’s own Settings.",
  NotFoundError: "This device has no camera. Scan the QR code with a phone.",
  TypeError: "This browser gives no camera to a page. Open the page in Safari or Chrome.",
};

/** @type {Record<string, string>} */
const TABLE_TROUBLE = {
  unreachable:
    "The table does not answer. Check the Wi-Fi, and that its camera is still a phone. This " +
    "page keeps trying; if it does not come back, scan the QR code again.",
  no_access:
    "This phone has not joined the table, or its code has changed. Scan the QR code again.",
};

const table = observable({
  /** @type {Camera | null} */
  camera: null,
});

async function keepPolling() {
  const sending = !document.hidden && backCamera.on && !sender.refusal;
  table.camera = sending ? await get("/api/camera").catch(() => null) : null;
  setTimeout(keepPolling, POLL_MS);
}

function advice() {
  const { camera } = table;
  if (!backCamera.on) return "Allow the camera";
  if (!camera?.thought) return "One moment…";
  if (camera.paused) return "Paused";
  const wrong = camera.blind ?? camera.fault;
  if (wrong) return ADVICE[wrong] ?? wrong;
  if (!camera.marks.some(({ sure }) => sure)) return "No dice in sight";
  return camera.marks.some(({ size }) => size > LARGEST_DIE) ? "A little higher" : "Good";
}

/**
 * @param {string} text
 * @param {string} [label]
 * @param {() => void} [run]
 */
function trouble(text, label, run) {
  return html`<p class="notice" role="alert">${text}</p>
    ${label ? html`<button class="button primary" @click=${run}>${label}</button>` : nothing}`;
}

function status() {
  const { refusal } = sender;
  if (backCamera.error) {
    const busy = "The camera would not start. Close any other app that uses it.";
    return trouble(CAMERA_TROUBLE[backCamera.error] ?? busy, "Try again", openCamera);
  }
  if (refusal?.code === "other_phone")
    return trouble(refusal.message, "Use this phone instead", takeOver);
  if (refusal) return trouble(TABLE_TROUBLE[refusal.code] ?? refusal.message);
  const line = advice();
  return html`<p class="advice ${line === "Good" ? "good" : ""}" role="status">${line}</p>`;
}

/** @param {Mark} die */
function mark({ x, y, size, value, sure }) {
  const style = `left:${x * 100}%;top:${y * 100}%;width:${size * 180}%`;
  return html`<div class="mark ${sure ? "" : "unsure"}" .style=${style}>
    <b>${value}${sure ? "" : "?"}</b>
  </div>`;
}

/** @param {number[]} area */
function rollingArea([left, top, right, bottom]) {
  const inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`);
  return html`<div class="rolling-area" .style=${`inset:${inset.join(" ")}`}></div>`;
}

function page() {
  const { camera } = table;
  return html`<main class="phone-page stack">
    <h1 class="visually-hidden">This phone is the table’s camera</h1>
    ${status()}
    <div class="sight" ?hidden=${Boolean(backCamera.error)}>
      ${video} ${camera?.area ? rollingArea(camera.area) : nothing} ${camera?.marks.map(mark)}
    </div>
    ${
      backCamera.lenses > 1
        ? html`<button class="button" ?disabled=${backCamera.opening} @click=${openOtherLens}>
            Other lens
          </button>`
        : nothing
    }
    <p>
      Lay the phone on a standing cereal box, with its camera over the edge and a tin, on a napkin,
      on the other end. It should see the whole lid, from straight above or up to 45° from that.
      Plug it in, and leave this page open.
    </p>
    <img class="propping" src="/static/icons/prop-phone.svg" alt="" />
  </main>`;
}

onDraw(() => render(page(), byId("app")));
// Half a turn leaves the picture's size as it was, so the table could not tell by itself.
addEventListener("orientationchange", restartClock);
startCamera(offerFrame, restartClock);
keepAwake(true);
keepPolling();

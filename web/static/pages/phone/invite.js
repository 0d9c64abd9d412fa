/** Makes a phone the camera, and shows the QR code for that phone to scan. */
import { attempt } from "../../core/actions.js";
import { request } from "../../core/api.js";
import { html } from "../../core/dom.js";
import { live } from "../../core/live.js";
import { closeSheet, openSheet } from "../../core/sheet.js";
import { icon } from "../../parts/icons.js";

/** Draws the "Use a phone" button, for any page that has joined the table. */
export function usePhoneButton() {
  return html`<button type="button" class="button" @click=${usePhone}>
    ${icon("camera")} Use a phone
  </button>`;
}

/** Chooses a phone as the camera, and opens the sheet with the QR code. */
export function usePhone() {
  return attempt(async () => {
    await request("POST", "/api/camera", { source: "phone" });
    openSheet("Use a phone", invitation);
  });
}

function invitation() {
  const ready = live.state?.sources.find(({ kind }) => kind === "camera")?.status === "ready";
  return html`<img
      width="320"
      height="320"
      .style=${"margin:auto;max-width:100%"}
      src="/api/camera/link.svg"
      alt="The QR code for the spare phone"
    />
    <p>Scan this with a spare phone on the same Wi-Fi. It will show you the rest.</p>
    <p role="status">${ready ? "A phone is the camera now." : "Waiting for the phone…"}</p>
    <button class="button ${ready ? "primary" : ""}" @click=${closeSheet}>Done</button>`;
}

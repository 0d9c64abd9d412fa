/** The way for a phone to join, shown on the table's own screen. */
import { access } from "../core/access.js";
import { html } from "../core/dom.js";

/** The QR code on a screen that has joined. One that has not knows no code, and shows the address. */
export function joinCode() {
  const { link, address } = access;
  return html`<div class="join-code">
    ${link ? html`<img src=${link.qr} alt="A QR code that lets a phone join" />` : ""}
    <p class="fit">
      <strong>${link ? "Scan to use your phone" : "To use your phone, open"}</strong>
      <span>${(link?.address ?? address).replace("http://", "")}</span>
    </p>
  </div>`;
}

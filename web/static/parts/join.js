/** Shows, on the table's own screen, how a phone can join. */
import { access } from "../core/access.js";
import { html } from "../core/dom.js";

/** Shows the QR code. A screen that has not joined knows no code, and shows the address. */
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

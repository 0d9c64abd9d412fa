/** Draws the table card, which is a QR code that lets a phone join, to show or to print. */
import { access } from "../core/access.js";
import { html } from "../core/dom.js";
import { withCode } from "../core/fetched.js";
import { startPage } from "../core/shell.js";
import { dice } from "../parts/dice.js";
import { icon } from "../parts/icons.js";
import { doesNotOpen } from "../parts/join.js";

/** @param {{address: string, code: string, qr: string}} table */
function card({ address, code, qr }) {
  return html`<div class="narrow stack">
    <section class="panel stack table-card">
      ${dice([3, 4])}
      <h2>Scan, and tap your name</h2>
      <img src=${qr} alt="A QR code for the address and code below" />
      <p>Or join this Wi-Fi, open <strong>${address}</strong> and type</p>
      <p class="code">${code}</p>
    </section>
    ${doesNotOpen()}
    <button class="button screen-only" @click=${() => print()}>
      ${icon("print")} Print it for the box
    </button>
  </div>`;
}

startPage({
  main: () =>
    html`<h1 class="narrow screen-only">Add a phone</h1>
      ${withCode(() => access.link && card(access.link))}`,
});

/** A sheet is the page's one dialog. It is drawn afresh with the page, so it follows the game. */
import { iconButton } from "../parts/icons.js";
import { closesOnBack, leaveFor } from "./back.js";
import { byId, html, keyed, nothing, render } from "./dom.js";
import { observable, onDraw, watch } from "./store.js";
import { shield } from "./tap-guard.js";
import { clearToast, toastView } from "./toast.js";

/** @import {View} from "./types.js" */

/** @typedef {{title: string | (() => string), body: () => View}} Sheet */

const sheets = observable({ open: /** @type {Sheet | null} */ (null) });

/**
 * Opens a sheet, in place of any other.
 * @param {Sheet["title"]} title
 * @param {() => View} body returns null once there is nothing left to ask, which closes the sheet
 */
export function openSheet(title, body) {
  sheets.open = { title, body };
  clearToast();
}

export function closeSheet() {
  sheets.open = null;
}

export function sheetIsOpen() {
  return sheets.open !== null;
}

/**
 * Closes the sheet if the work went through. A refusal leaves it open, with the reason.
 * @param {Promise<boolean>} work
 */
export async function closeAfter(work) {
  const asking = sheets.open;
  if ((await work) && sheets.open === asking) closeSheet();
}

/**
 * Asks before doing something.
 * @param {{title: string, text: View, yes: string, no?: string, run: () => Promise<boolean>}} question
 */
export function confirmFirst({ title, text, yes, no = "Cancel", run }) {
  openSheet(
    title,
    () =>
      html`<p>${text}</p>
        <div class="choices">
          <button class="button" @click=${closeSheet}>${no}</button>
          <button class="button primary" @click=${() => closeAfter(run())}>${yes}</button>
        </div>`,
  );
}

/** @param {Sheet} sheet */
function sheetView({ title, body }) {
  return html`<header>
      <h2 id="sheet-title" tabindex="-1">${typeof title === "string" ? title : title()}</h2>
      ${iconButton("close", "Close", closeSheet)}
    </header>
    <div class="sheet-body stack">${body()}</div>
    ${toastView()}
    <div class="spoken visually-hidden" role="log"></div>`;
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href]:not([download], [target])");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey)
    return;
  event.preventDefault();
  leaveFor(link.href);
}

export function mountSheet() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
  dialog.addEventListener("close", () => !dialog.open && closeSheet());
  dialog.addEventListener("click", (event) =>
    event.target === dialog ? closeSheet() : followLink(event),
  );
  closesOnBack(sheetIsOpen, closeSheet);
  onDraw(() => render(keyed(sheets.open, sheets.open ? sheetView(sheets.open) : nothing), dialog));
  watch(
    () => sheets.open?.body() === null,
    (finished) => finished && closeSheet(),
  );
  watch(
    () => sheets.open,
    (sheet, before) => {
      if (sheet || before) shield();
      if (!sheet) return dialog.close();
      if (!dialog.open) dialog.showModal();
      const first = dialog.querySelector("[autofocus]") ?? byId("sheet-title");
      /** @type {HTMLElement} */ (first).focus();
    },
  );
}

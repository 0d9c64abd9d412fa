/** The page has one dialog. It is drawn afresh with the page, so it follows the game. */
import { button, buttonRow, withIcon } from "../parts/buttons.js";
import { closesOnBack, leaveFor } from "./back.js";
import { byId, html, keyed, nothing, render } from "./dom.js";
import { latest } from "./live.js";
import { observable, onDraw, watch } from "./store.js";
import { shield } from "./tap-guard.js";
import { clearToast, toastView } from "./toast.js";
import { t } from "./words.js";

/** @typedef {{title: string | (() => string), body: () => View}} Dialog */

const dialogs = observable({ open: /** @type {Dialog | null} */ (null) });

/**
 * Opens a dialog, in place of any other.
 * @param {Dialog["title"]} title
 * @param {() => View} body returns null once there is nothing left to ask, which closes the dialog
 */
export function openDialog(title, body) {
  dialogs.open = { title, body };
  clearToast();
}

/**
 * Opens a dialog that is drawn from a game's latest state, and closes if another game is started.
 * @template {Game} G
 * @param {G} opened
 * @param {string} title
 * @param {(game: G) => View} body as for `openDialog`
 */
export function openGameDialog(opened, title, body) {
  openDialog(title, () => {
    const game = latest(opened);
    return game && body(game);
  });
}

export function closeDialog() {
  dialogs.open = null;
}

export function dialogIsOpen() {
  return dialogs.open !== null;
}

/**
 * Closes the dialog if the work went through. A refusal leaves it open, with the reason.
 * @param {Promise<boolean>} work
 */
export async function closeAfter(work) {
  const asking = dialogs.open;
  if ((await work) && dialogs.open === asking) closeDialog();
}

/**
 * Asks before doing something. A no goes back to any dialog that asked, with what was typed there.
 * @param {{title: string, text: View, yes: string, no?: string, run: () => Promise<boolean>}} question
 */
export function confirmFirst({ title, text, yes, no = t("cancel"), run }) {
  const agree = button(yes, () => closeAfter(run()), "primary");
  const asker = dialogs.open;
  const back = button(no, () => (dialogs.open = asker));
  openDialog(title, () => [html`<p>${text}</p>`, buttonRow(back, agree)]);
}

/** @param {Dialog} dialog */
function dialogView({ title, body }) {
  return html`<header>
      <h2 id="dialog-title" tabindex="-1">${typeof title === "string" ? title : title()}</h2>
      ${button(withIcon("close", t("close")), closeDialog, "small")}
    </header>
    <div class="dialog-body stack">${body()}</div>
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

export function mountDialog() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  dialog.addEventListener("close", () => !dialog.open && closeDialog());
  dialog.addEventListener("click", (event) =>
    event.target === dialog ? closeDialog() : followLink(event),
  );
  closesOnBack(dialogIsOpen, closeDialog);
  onDraw(() =>
    render(keyed(dialogs.open, dialogs.open ? dialogView(dialogs.open) : nothing), dialog),
  );
  watch(
    () => dialogs.open?.body() === null,
    (finished) => finished && closeDialog(),
  );
  watch(
    () => dialogs.open,
    (open, before) => {
      if (open || before) shield();
      if (!open) return dialog.close();
      if (!dialog.open) dialog.showModal();
      const first = dialog.querySelector("[autofocus]") ?? byId("dialog-title");
      /** @type {HTMLElement} */ (first).focus();
    },
  );
}

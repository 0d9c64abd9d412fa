/** Draws the caller's switch, which the new-game screen and the menu both offer. */
import { callerStatus, callsTotals, setCaller, setCallsTotals } from "../../core/caller.js";
import { html } from "../../core/dom.js";
import { openSheet } from "../../core/sheet.js";
import { segments } from "../../parts/fields.js";

/** @param {boolean} [withDice] whether there are totals to say */
export function callerChoice(withDice) {
  /** @type {[string, string][]} */
  const choices = [
    ["off", "Off"],
    ["on", withDice ? "7s and wins" : "On"],
    ["totals", "Every roll"],
  ];
  const chosen = callerStatus() === "off" ? "off" : withDice && callsTotals() ? "totals" : "on";
  return segments("The caller speaks", choices.slice(0, withDice ? 3 : 2), chosen, (choice) => {
    if (withDice) setCallsTotals(choice === "totals");
    setCaller(choice !== "off");
  });
}

/** @param {boolean} [withDice] */
export function openCallerSheet(withDice) {
  openSheet(
    "Caller",
    () =>
      html`${callerChoice(withDice)}
        <p class="hint">Only this screen speaks. Turn it on for one screen at the table.</p>`,
  );
}

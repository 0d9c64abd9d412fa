/** Fetches data for a page, and draws it once it has come. */
import { access, codeForm } from "./access.js";
import { Refusal } from "./api.js";
import { html } from "./dom.js";
import { observable, watch } from "./store.js";

/** @import {View} from "./types.js" */

/**
 * Fetches some data into the store.
 * @template T
 * @param {() => Promise<T>} load
 * @param {() => unknown} [key] it is fetched whenever this changes to something truthy; with no
 *   key it is fetched at once
 */
export function fetched(load, key) {
  let wanted = 0;
  const data = observable({
    /** @type {T | null} */
    value: null,
    /** @type {unknown} */
    failure: null,

    /** One request is made at a time, so an older answer never replaces a newer one. */
    async refresh() {
      if (wanted++) return;
      while (wanted) {
        const answering = wanted;
        try {
          data.value = await load();
          data.failure = null;
        } catch (error) {
          data.failure = error;
        }
        wanted -= answering;
      }
    },

    /**
     * Draws the data, or says why it is not there.
     * @param {(value: T) => View} draw
     * @returns {View}
     */
    view(draw) {
      if (data.value !== null) return draw(data.value);
      if (!data.failure) return html`<p class="hint">Fetching…</p>`;
      const refusal = data.failure instanceof Refusal ? data.failure : null;
      return html`<div class="panel stack">
        <p>${refusal?.message ?? "A part of this page did not arrive."}</p>
        <button class="button" @click=${refusal ? data.refresh : () => location.reload()}>
          Try again
        </button>
      </div>`;
    },
  });
  if (key) watch(key, (now) => now && data.refresh());
  else data.refresh();
  return data;
}

/**
 * Draws the content on a screen that has joined, and asks any other for the code.
 * @param {() => View} content
 */
export function withCode(content) {
  if (access.allowed === null) return html`<p class="hint">Fetching…</p>`;
  if (access.allowed) return content();
  return html`<div class="panel narrow stack">
    <p>This page is for screens that have joined the table.</p>
    ${codeForm()}
  </div>`;
}

/** Runs the page with each game's rules. */
import { get } from "../core/api.js";
import { html } from "../core/dom.js";
import { fetched } from "../core/fetched.js";
import { live } from "../core/live.js";
import { startPage } from "../core/shell.js";
import { observable } from "../core/store.js";
import { loadGame } from "../games/registry.js";
import { segments } from "../parts/fields.js";

/** @import {Kind} from "../core/types.js" */

const page = observable({ kind: location.hash.slice(1) });
addEventListener("hashchange", () => (page.kind = location.hash.slice(1)));

const games = fetched(async () => {
  /** @type {{kinds: Kind[]}} */
  const { kinds } = await get("/api/kinds");
  return Promise.all(
    kinds.map(async (game) => ({
      ...game,
      draw: (await (await loadGame(game.kind)).rules()).default,
    })),
  );
});

/** @param {string} kind */
function choose(kind) {
  page.kind = kind;
  history.replaceState(null, "", `#${kind}`);
}

startPage({
  main: () =>
    html`<h1>Rules</h1>
      ${games.view((all) => {
        const wanted = page.kind || live.state?.game?.kind;
        const game = all.find(({ kind }) => kind === wanted) ?? all[0];
        return html`${segments(
          "Game",
          all.map(({ kind, title }) => [kind, title]),
          game.kind,
          choose,
        )}
        ${game.draw(game.guide)}`;
      })}
      <p class="hint">
        The games belong to their publishers. This companion is not their product.
      </p>`,
});

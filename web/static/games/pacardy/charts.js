/** Draws a past game of Pacardy in two charts. */
import { html, nothing, svg } from "../../core/dom.js";
import { counted, named } from "../../core/words.js";

/** @typedef {{hand: number, cents: number[]}} Point */
/** @typedef {{hands: number, totals: Record<string, number>}} SensorRolls */

const [WIDTH, HEIGHT, MARGIN] = [640, 220, 66];
/** A hand's number, and "Hand 1", need this much room at the largest size of text. */
const [LABEL_WIDTH, FIRST_LABEL_WIDTH] = [44, 100];
/** Each seat's line has its own pattern, for eyes that can't part the colours. */
const DASHES = ["none", "10 4", "3 4", "14 4 3 4", "6 6", "18 5", "2 8", "10 4 3 4 3 4"];

/**
 * Finds where each hand starts, and labels as many of them as there is room for.
 * @param {Point[]} points
 * @param {(point: number) => number} x
 */
function handMarks(points, x) {
  let free = 0;
  return points.flatMap(({ hand }, n) => {
    if (hand === points[n - 1]?.hand) return [];
    const left = x(Math.max(0, n - 1));
    const fits = left >= free && left + LABEL_WIDTH <= WIDTH;
    if (fits) free = left + (n ? LABEL_WIDTH : FIRST_LABEL_WIDTH);
    return [{ left, label: fits ? (n ? hand : "Hand 1") : "" }];
  });
}

/**
 * @param {Point[]} points
 * @param {string[]} players
 */
function moneyChart(points, players) {
  const all = points.flatMap(({ cents }) => cents);
  const low = Math.floor(Math.min(...all) / 25) * 25;
  const high = Math.max(low + 25, Math.ceil(Math.max(...all) / 25) * 25);
  const x = (/** @type {number} */ n) => MARGIN + (n * (WIDTH - MARGIN - 4)) / (points.length - 1);
  const y = (/** @type {number} */ cents) => 10 + (HEIGHT * (high - cents)) / (high - low);
  const ends = players.map((name, seat) => `${name} ${points.at(-1)?.cents[seat]}¢`).join(", ");
  return html`<section class="panel stack">
    <h2>Everyone’s money</h2>
    <svg
      class="chart"
      viewBox="0 0 ${WIDTH} ${HEIGHT + 48}"
      role="img"
      aria-label="Money through the game, ending at ${ends}"
    >
      ${[low, Math.round((low + high) / 2), high].map(
        (cents) =>
          svg`<path class="rule" d="M${MARGIN} ${y(cents)}H${WIDTH}" /><text x=${MARGIN - 6} y=${y(cents) + 5} text-anchor="end">${cents}¢</text>`,
      )}
      ${handMarks(points, x).map(
        ({ left, label }) =>
          svg`<path class="rule" d="M${left} 10v${HEIGHT + (label ? 14 : 0)}" /><text class="hand" x=${left} y=${HEIGHT + 42}>${label}</text>`,
      )}
      ${players.map(
        (_, seat) =>
          svg`<polyline data-seat=${seat} stroke-dasharray=${DASHES[seat]} points=${points.map(({ cents }, n) => `${x(n)},${y(cents[seat])}`).join(" ")} />`,
      )}
    </svg>
    <ul class="results legend">
      ${players.map(
        (name, seat) =>
          html`<li class="who">
            <svg class="chart" viewBox="0 0 36 8" aria-hidden="true">
              <polyline data-seat=${seat} stroke-dasharray=${DASHES[seat]} points="0,4 36,4" /></svg
            >${named(name)}
          </li>`,
      )}
    </ul>
  </section>`;
}

/**
 * Charts only hands in which a sensor saw every roll, since people enter little but their 7s.
 * @param {SensorRolls} sensor
 */
function rollsChart({ hands, totals }) {
  const rolls = Object.values(totals).reduce((sum, count) => sum + count);
  if (!rolls) {
    return html`<section class="panel stack">
      <h2>Were the dice fair?</h2>
      <p>Only a hand in which a camera or tray saw every roll can tell, and this game has none.</p>
    </section>`;
  }
  const bars = Object.entries(totals).map(([total, count]) => ({
    total,
    count,
    fair: (rolls * (6 - Math.abs(Number(total) - 7))) / 36,
  }));
  const scale = (HEIGHT - 26) / Math.max(...bars.flatMap(({ count, fair }) => [count, fair]));
  const step = WIDTH / bars.length;
  const words = bars
    .map(({ total, count, fair }) => `${total}: ${count}, against ${fair.toFixed(1)}`)
    .join("; ");
  return html`<section class="panel stack">
    <h2>Were the dice fair?</h2>
    <p class="hint">
      The bars are the ${counted(rolls, "roll")} of the ${counted(hands, "hand")} in which a camera
      or tray saw every roll. The lines are what fair dice give on average.
    </p>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT + 28}" role="img" aria-label=${words}>
      ${bars.map(
        (
          { total, count, fair },
          n,
        ) => svg`<g transform="translate(${(n + 0.5) * step} ${HEIGHT})" text-anchor="middle">
          <rect class="came" x="-19" width="38" y=${-count * scale} height=${count * scale} rx="4" />
          <path class="fair" d="M-25 ${-fair * scale}h50" />
          <text y=${-Math.max(count, fair) * scale - 7}>${count}</text><text y="24">${total}</text></g>`,
      )}
    </svg>
  </section>`;
}

/** @param {{players: string[], story: {money: Point[], sensor: SensorRolls}}} past */
export default function charts({ players, story: { money, sensor } }) {
  return html`${money.length > 1 ? moneyChart(money, players) : nothing} ${rollsChart(sensor)}`;
}

/** Tells whether anything in the picture has moved, from thumbnails. */

const SIDE = 128;
/** A pixel has changed if its green has, by this many levels. Noise and flicker stay below. */
const CHANGE = 20;
/** The smallest die that can be read covers about this many pixels of a thumbnail. */
const FEWEST_PIXELS = 4;

const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
const context = /** @type {CanvasRenderingContext2D} */ (
  canvas.getContext("2d", { willReadFrequently: true })
);

/** @param {HTMLVideoElement} video */
export function thumbnail(video) {
  context.drawImage(video, 0, 0, SIDE, SIDE);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

/**
 * @param {Uint8ClampedArray} before
 * @param {Uint8ClampedArray} after
 */
export function differ(before, after) {
  let changed = 0;
  for (let green = 1; green < after.length; green += 4)
    if (Math.abs(after[green] - before[green]) > CHANGE) changed += 1;
  return changed >= FEWEST_PIXELS;
}

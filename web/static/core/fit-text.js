/**
 * Shrinks the text of each box of class "fit" until it fits, so that a long name is neither cut
 * off nor broken. The box has a fixed size, and a font size that is a multiple of `--fit`.
 */

/** Halving the range this often finds the scale to within 3%. */
const HALVINGS = 5;
const SMALLEST_SCALE = 0.1;

/** @type {WeakMap<Element, string>} What each box held, and its size, when it was last fitted. */
const fitted = new WeakMap();

/** @param {HTMLElement} box */
function signature(box) {
  const { clientWidth, clientHeight, textContent } = box;
  const elements = box.getElementsByTagName("*").length;
  return [clientWidth, clientHeight, elements, document.fonts.status, textContent].join();
}

/** @param {HTMLElement} box */
function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
}

/** All the boxes take each step together, so that a step costs the browser one layout. */
export function fitText() {
  const changed = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))]
    .filter((box) => fitted.get(box) !== signature(box))
    .map((box) => ({ box, fits: SMALLEST_SCALE, fails: 1 }));
  /** @type {(box: HTMLElement, scale: number) => void} */
  const scaleTo = (box, scale) => box.style.setProperty("--fit", String(scale));
  for (const { box } of changed) scaleTo(box, 1);
  const tight = changed.filter(({ box }) => overflows(box));
  for (let step = 0; step < HALVINGS; step++) {
    for (const { box, fits, fails } of tight) scaleTo(box, (fits + fails) / 2);
    for (const each of tight) {
      each[overflows(each.box) ? "fails" : "fits"] = (each.fits + each.fails) / 2;
    }
  }
  for (const { box, fits } of tight) scaleTo(box, fits);
  for (const { box } of changed) fitted.set(box, signature(box));
}

/** Fits the text again whenever something other than a drawing changes its room. */
export function keepTextFitted() {
  addEventListener("resize", fitText);
  document.fonts.addEventListener("loadingdone", fitText);
}

/**
 * Lets a translator rewrite a page that keeps changing. Translators replace, merge and move the
 * nodes that lit-html updates, so their work is lifted off for each drawing. It is then laid back
 * on every sentence that the drawing left alone, and the translator finds the rest as new.
 */

/** @typedef {[node: ChildNode, text: string | null][]} Contents */
/** @typedef {Map<Element, Contents>} Survey */

/** @type {WeakMap<Element, Survey>} Each root's elements, as they were last drawn. */
const drawings = new WeakMap();

/**
 * @param {Element} element
 * @returns {Contents}
 */
function contentsOf(element) {
  return Array.from(element.childNodes, (node) => [node, node.nodeValue]);
}

/**
 * Leaves out empty elements, so that a script may fill one by hand.
 * @param {Element} root
 * @returns {Survey}
 */
function survey(root) {
  const filled = [root, ...root.querySelectorAll("*")].filter((element) => element.firstChild);
  return new Map(filled.map((element) => [element, contentsOf(element)]));
}

/**
 * @param {Element} element
 * @param {Contents} contents
 */
function holds({ childNodes }, contents) {
  return (
    childNodes.length === contents.length &&
    contents.every(([node, text], n) => childNodes[n] === node && node.nodeValue === text)
  );
}

/**
 * Moves only what is out of place, since a node that is moved loses the focus.
 * @param {Element} element
 * @param {Contents} contents
 */
function restore(element, contents) {
  const wanted = new Set(contents.map(([node]) => node));
  for (const node of [...element.childNodes]) if (!wanted.has(node)) node.remove();
  for (const [n, [node, text]] of contents.entries()) {
    if (element.childNodes[n] !== node) element.insertBefore(node, element.childNodes[n] ?? null);
    if (node.nodeValue !== text) node.nodeValue = text;
  }
}

/**
 * @param {Element} element
 * @param {Survey} translation
 */
function layBackWhole(element, translation) {
  const contents = translation.get(element);
  if (contents) restore(element, contents);
  for (const child of [...element.children]) layBackWhole(child, translation);
}

/**
 * @param {Element} element
 * @param {Survey} translation
 * @param {Element[]} changed by the drawing
 */
function layBack(element, translation, changed) {
  if (!changed.some((part) => element.contains(part))) return layBackWhole(element, translation);
  // A translator may have moved an old figure to any part of its sentence.
  const isSentence = [...element.childNodes].some(
    (node) => node instanceof Text && node.data.trim(),
  );
  if (!isSentence) for (const child of element.children) layBack(child, translation, changed);
}

/**
 * Runs a drawing on the nodes that the last one left.
 * @param {Element} root
 * @param {() => void} draw
 */
export function underTranslation(root, draw) {
  const before = [...(drawings.get(root) ?? [])];
  const rewritten = before.filter(([element, contents]) => !holds(element, contents));
  const translation = rewritten.length ? survey(root) : null;
  for (const [element] of rewritten) translation?.set(element, contentsOf(element));
  for (const [element, contents] of rewritten) restore(element, contents);
  draw();
  drawings.set(root, survey(root));
  if (!translation) return;
  const changed = before.flatMap(([element, contents]) =>
    holds(element, contents) ? [] : element,
  );
  layBack(root, translation, changed);
}

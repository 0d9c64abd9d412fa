// Lists what overlaps, is cut off, is too small to read, or breaks inside a word, on the board.
() => {
  const faults = [];
  const SLACK = 1.5;
  const label = (e) => `${e.className.baseVal ?? e.className} “${e.textContent.trim().slice(0, 30)}”`;
  const shown = (e) => e.checkVisibility() && !e.closest(".visually-hidden, .confetti, .splash");
  const app = document.getElementById("app");
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");

  // Each word and each picture is a piece. A line's glyphs fill only the middle of its box.
  const pieces = [];
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    if (!shown(parent) || parent.closest(".bar")) continue;
    for (const word of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.some((box) => box.top > boxes[0].top + 2)) faults.push(`broken: ${word[0]}`);
      const size = parseFloat(getComputedStyle(parent).fontSize);
      if (size < 10) faults.push(`${size} px: ${word[0]}`);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      const box = { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      pieces.push({ name: word[0], element: parent, box });
    }
  }
  const pictures = "svg, img, .coins, button:not(.cover), .seat, .felt, .figure";
  for (const element of app.querySelectorAll(`main :is(${pictures})`)) {
    if (shown(element)) pieces.push({ name: label(element), element, box: element.getBoundingClientRect() });
  }

  const holders = "#app, .felt, .prompt, .fit, .figure, .seat, .actions, button, li";
  for (const [index, { name, element, box }] of pieces.entries()) {
    for (let around = element; around !== document.body; around = around.parentElement) {
      const room = around.getBoundingClientRect();
      const out = Math.max(room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom);
      if (out > SLACK && around.matches(holders)) faults.push(`${name} sticks out of ${label(around)}`);
    }
    for (const other of pieces.slice(0, index)) {
      const nested = element !== other.element && (element.contains(other.element) || other.element.contains(element));
      const wide = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const high = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      const own = element === other.element && element.matches(pictures);
      if (!nested && !own && Math.min(wide, high) > SLACK) faults.push(`${name} overlaps ${other.name}`);
    }
  }
  return [...new Set(faults)];
}

// A function for looks.py that returns the layout faults of the open dialog, or else of the screen.
([width, height, mayScroll]) => {
  if (innerWidth !== width || innerHeight !== height) return [`is ${innerWidth} wide`];
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const faults = new Set();
  const report = (fault, one) =>
    faults.add(`${fault}: ${one.localName}.${one.getAttribute("class") ?? ""} ${one.textContent.slice(0, 20)}`);
  const shows = (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest(".unseen");
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shows);
  const box = (one) => one.getBoundingClientRect();
  const sticksOut = (inner, outer, slack, firm = !mayScroll && scope.id === "app") =>
    inner.left < outer.left - slack ||
    inner.right > outer.right + slack ||
    (firm && (inner.top < outer.top - slack || inner.bottom > outer.bottom + slack));

  if (root.scrollWidth > width) faults.add("scrolls sideways");
  if (!mayScroll && root.scrollHeight > height) faults.add("scrolls");
  for (const one of all("button, select, input, h1, p, .die, [data-score]")) {
    if (sticksOut(box(one), new DOMRect(0, 0, width, height), 1)) report("clipped", one);
  }
  for (const one of all(".dialog-body, .panel, .button")) {
    if (one.scrollWidth > one.clientWidth + 1) report("overflows", one);
  }
  for (const one of all("button, select, input")) {
    if (Math.min(one.offsetWidth, one.offsetHeight) < 44) report("small target", one);
  }
  for (const one of all(".dialog-body, .options, .tiles")) {
    const rows = [...one.children].filter(shows);
    for (const row of rows) {
      if (row.scrollHeight > row.clientHeight + 8 && getComputedStyle(row).overflowY === "visible") {
        report("runs into the next row", row);
      }
    }
  }

  for (const one of all(".stage .card, .curtain-name")) {
    if (one.offsetHeight < 12) report("vanished", one);
  }
  for (const one of all(".die")) {
    if (sticksOut(box(one), box(one.parentElement), 4)) report("leaves the tray", one);
  }
  for (const one of all(".stage :is(.slot, .fate, .status, p)")) {
    // A chosen card is lifted a little, and may stand that far out.
    const slack = one.matches("[aria-pressed=true]") ? one.offsetHeight / 10 : 4;
    if (sticksOut(box(one), box(one.closest(".stage")), slack, true)) report("leaves the stage", one);
  }

  for (const strip of all('[data-screen="show"] .spot')) {
    for (const one of all(".score-sheet :is(h2, .slot)")) {
      if (box(one).top < box(strip).bottom) report("lies under the reveal", one);
    }
  }
  for (const one of all(".fate-words, .score-sheet .slot")) {
    if (sticksOut(box(one), box(one.closest(".fate, .score-sheet")), 2, true)) report("leaves its tile", one);
  }

  // Text inside a drawing is part of the picture.
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const one = text.parentElement;
    if (!text.data.trim() || one.closest("svg, option, textarea") || !shows(one)) continue;
    const { fontSize, hyphens } = getComputedStyle(one);
    if (parseFloat(fontSize) < 10.95) report(`text of ${parseFloat(fontSize).toFixed(1)} px`, one);
    // With text twice as large, a phone is ten letters wide, and a break is the lesser evil.
    if (hyphens === "auto" || parseFloat(getComputedStyle(root).fontSize) > 24) continue;
    // A run longer than any word of ours is a link, or a name typed to be awkward. It has to break.
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\S{2,26}(?!\S)/g)) {
      for (const { 0: part, index: at } of word.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(text, index + at);
        range.setEnd(text, index + at + part.length);
        // After a soft hyphen, the hyphen that is drawn counts as the start of the next part.
        const lines = [...range.getClientRects()].slice(text.data[index + at - 1] === "\u00ad" ? -1 : 0);
        if (lines.some((line) => line.top > lines[0].top + lines[0].height / 2)) report(`breaks "${part}"`, one);
      }
    }
  }
  return [...faults];
}

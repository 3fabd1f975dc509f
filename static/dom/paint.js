// A visit's first frame, kept from the visit before. Python draws it with no hand open.
const PAINT = "wette:paint";

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Changes with the release and with the stored keys that the frame was drawn from, except
 * for which cards were bet: nothing in a kept frame may depend on one that lies face down. */
function stamp(keys) {
  const [, release] = /"id":"(\w+)"/.exec(document.getElementById("wette-build").textContent);
  let hash = 0;
  const text = [release, navigator.languages, ...keys.split(" ").map(stored)].join();
  for (const letter of text.replace(/"bet (\d) [^"]*"/g, "$1")) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  }
  return hash;
}

/** A frame that is out of date still tells the language and the theme. */
export function keptPaint() {
  try {
    const { keys, language, theme, ...frame } = JSON.parse(stored(PAINT));
    return { language, theme, frame: frame.stamp === stamp(keys) ? frame : null };
  } catch {
    return {};
  }
}

export function keepPaint({ screen, seat, html, language, theme }, keys) {
  const paint = { stamp: stamp(keys), keys, screen, seat, html, language, theme };
  try {
    localStorage.setItem(PAINT, JSON.stringify(paint));
  } catch {
    dropPaint();
  }
}

export function dropPaint() {
  try {
    localStorage.removeItem(PAINT);
  } catch {
    // Blocked storage holds none.
  }
}

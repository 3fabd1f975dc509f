// A visit's first frame, kept from the visit before. Python draws it with no hand open.
const PAINT = "wette:paint";
const SOURCES = ["wette:game", "wette:settings", "wette:decks"];

export function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function parsed(key) {
  try {
    return JSON.parse(stored(key));
  } catch {
    return null;
  }
}

export const isFirstVisit = () => SOURCES.every((key) => stored(key) === null);

/** Changes with the release and with all that is stored, except for which cards were bet. */
function stamp() {
  const build = document.getElementById("wette-build").textContent;
  const release = /"id":"(\w+)"/.exec(build)?.[1] ?? build.length;
  const text = [release, navigator.languages, ...SOURCES.map(stored)].join();
  let hash = 0;
  for (const letter of text.replace(/"bet (\d) [^"]*"/g, "$1")) {
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
  }
  return hash;
}

export function keptPaint() {
  const paint = parsed(PAINT);
  return paint?.stamp === stamp() ? paint : null;
}

export function keepPaint({ screen, seat, html }) {
  try {
    localStorage.setItem(PAINT, JSON.stringify({ stamp: stamp(), screen, seat, html }));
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

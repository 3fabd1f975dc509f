// Stores a frame in localStorage, for the next visit to show while Python loads. The frame comes
// from wette/browser/first_frame.py, with the storage keys that it was drawn from.
const KEY = "wette:paint";

export function readKey(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns a hash of all that a frame depends on: the release, the browser's languages, and these keys.
 * `sources` maps each storage key to the secrets that Python has marked in its text. */
function fingerprint(sources) {
  const release = JSON.parse(document.getElementById("wette-build").textContent).id;
  const texts = Object.entries(sources).map(([key, secrets]) => withoutSecrets(readKey(key), secrets));
  let hash = 0;
  for (const letter of JSON.stringify([release, navigator.languages, texts])) {
    hash = (Math.imul(hash, 31) + letter.codePointAt(0)) | 0;
  }
  return hash;
}

/** Cuts each secret, a string in a list in the JSON text, down to its first `publicLength` letters. */
function withoutSecrets(text, secrets) {
  if (!secrets.length) return text;
  const data = JSON.parse(text);
  for (const [list, index, publicLength] of secrets) data[list][index] &&= data[list][index].slice(0, publicLength);
  return data;
}

/** Returns `{ frame, language, theme }`. An outdated frame is left out, but its language and theme stay. */
export function loadFrame() {
  const found = {};
  try {
    const { sources, hash, language, theme, ...frame } = JSON.parse(readKey(KEY));
    Object.assign(found, { language, theme });
    if (hash === fingerprint(sources)) found.frame = frame;
  } catch {
    // Nothing is stored, or the frame or one of its sources has another shape.
  }
  return found;
}

/** Stores a frame that is given as JSON. If that fails, the older frame is removed. */
export function storeFrame(json) {
  const frame = JSON.parse(json);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...frame, hash: fingerprint(frame.sources) }));
  } catch {
    dropFrame();
  }
}

export function dropFrame() {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Blocked storage holds no frame.
  }
}

// How the offline cache is named and checked. The document and the service worker both use this.

/** Several copies of Wette can share an origin, so a cache's name has the folder before the build's id. */
export const cachePrefix = `wette:${new URL(".", location.href).pathname}:`;

/** Returns the SHA-256 digest in base64, as `sha256` in wette/site/files.py does. */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}

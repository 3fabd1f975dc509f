// Repairs a shared link whose "#" has become "%23", as mail filters and some scanners write it.

// A link's fragment starts like "#game=". A folder whose name has a "#" in it does not match.
const ESCAPED_FRAGMENT = /%(25)*23[a-z]+(=|%(25)*3D).*/i;
const ESCAPED_LETTER = /%(?:25)*([0-7][\da-f])/gi;

/** Returns the URL that was meant, or undefined if `address` has no escaped fragment. */
export function repairedLink(address) {
  const url = new URL(address);
  for (const part of ["pathname", "search"]) {
    const found = ESCAPED_FRAGMENT.exec(url[part]);
    if (!found) continue;
    url[part] = url[part].slice(0, found.index);
    url.hash = found[0].replace(ESCAPED_LETTER, (_, code) => String.fromCharCode(parseInt(code, 16)));
    return url;
  }
  return undefined;
}

// Handles the Back button and shared links. No game data stays in the address or the browser's history.

const isOnOurEntry = () => history.state?.wette === true;
// The first letters of a link count too, so that the player is told that it was cut short.
const isOnLink = () => /(game|deck|hand|turn)[=%]|^#(ga?m?e?|de?c?k?|ha?n?d?|tu?r?n?)([.%]|$)/.test(location.hash);

/** Adds one history entry, so that Back closes a dialog, a page or a hand before it leaves the site. */
export function catchBack() {
  try {
    if (!isOnOurEntry()) history.pushState({ wette: true }, "");
  } catch {
    // Safari limits how often a page may add entries. Back then leaves, and the game is saved anyway.
  }
}

/** Calls `back()` when Back leaves the entry that `catchBack` added. */
export function listenToBack(back) {
  // Otherwise the browser restores the earlier entry's scroll position, whichever screen is showing.
  history.scrollRestoration = "manual";
  // Following a link fires `popstate` too. Any other fragment, such as Facebook's `#_=_`, means nothing.
  addEventListener("popstate", () => isOnOurEntry() || isOnLink() || back());
}

/** Calls `open(fragment)` for a shared link, now or later. The fragment is removed from the address,
 * so that a reload does not offer a link again that the player declined. */
export function listenToLinks(open) {
  const take = () => {
    if (!isOnLink()) return;
    const fragment = location.hash;
    history.replaceState(null, "", location.pathname + location.search);
    open(fragment);
  };
  addEventListener("hashchange", take);
  take();
}

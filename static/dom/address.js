// The browser's history and address bar. Neither is left holding anything of a game.

// One extra entry lets Back close a dialog, a page or a hand before it leaves the site.
const isHeld = () => history.state?.wette === true;

export function holdBack() {
  try {
    if (!isHeld()) history.pushState({ wette: true }, "");
  } catch {
    // Safari limits how often a page may do this. Back then leaves, which loses nothing.
  }
}

export function listenToBack(back) {
  // Or the browser would scroll to where the entry below was left, whatever page comes back.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => isHeld() || location.hash || back());
}

/** A link is taken out of the address, or a reload would offer it after it was declined. */
export function listenToLinks(open) {
  const take = () => {
    const fragment = location.hash;
    // Even the first letters of one count, so that the player hears it was cut short.
    if (!/game|deck|hand|^#(ga?m?|de?c?|ha?n?)$/.test(fragment)) return;
    history.replaceState(null, "", location.pathname + location.search);
    open(fragment);
  };
  addEventListener("hashchange", take);
  take();
}

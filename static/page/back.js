// Back closes a dialog, a page or a hand before it leaves the site. One extra entry in the
// browser's history makes that possible, and it holds nothing of the game.
const isHeld = () => history.state?.wette === true;

export function holdBack() {
  try {
    if (!isHeld()) history.pushState({ wette: true }, "");
  } catch {
    // Safari limits how often a page may do this. Back then leaves, which loses nothing.
  }
}

export function listenToBack(back) {
  addEventListener("popstate", () => isHeld() || location.hash || back());
}

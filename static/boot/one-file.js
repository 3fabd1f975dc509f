// Decides when the menu's second level offers the one-file game. That file is too large for the offline cache, so
// it can only come from the host.
import { isInstalled } from "../dom/device.js";
import { dialog, root } from "../dom/shell.js";
import { build } from "./build.js";
import { SECONDS, within } from "./deadline.js";

/** The address of the one-file game, or undefined where it is never offered. In an installed app,
 * a download link can lead to a view with no way back. */
export const oneFileUrl = isInstalled() ? undefined : build.download;

/** Sets `data-offline`, which hides the link, unless the host answers. The browser's own `onLine`
 * is also true on a network that leads nowhere. */
export function checkHost() {
  const note = (answers) => root.toggleAttribute("data-offline", !answers);
  // The service worker lets a request for its own script through to the host.
  const asking = fetch("sw.js", { cache: "no-cache" }).then(({ ok }) => note(ok));
  within(SECONDS.hostCheck, asking).catch(() => note(false));
}

/** Checks the host whenever the link is drawn, and when the network comes or goes while it is. */
export function watchOneFileLink() {
  let isDrawn = false;
  const look = () => {
    const wasDrawn = isDrawn;
    isDrawn = dialog.open && Boolean(dialog.querySelector("a[download]"));
    if (isDrawn && !wasDrawn) checkHost();
  };
  new MutationObserver(look).observe(dialog, { attributeFilter: ["open"], childList: true, subtree: true });
  for (const change of ["online", "offline"]) addEventListener(change, () => isDrawn && checkHost());
  look();
}

// Corrects the document's address before any relative URL is resolved against it. This rewrites the
// address and does not navigate, because some hosts redirect /game/ back to /game.
import { repairedLink } from "./escaped-link.js";

// A link with an escaped "#" gets here if it has a query, or if the host answers any path with the app.
const url = repairedLink(location.href) ?? new URL(location.href);
// Some hosts serve the folder as /game, with no slash.
if (!/(\/|\/index|\.html?)$/i.test(url.pathname)) url.pathname += "/";
if (url.href !== location.href) history.replaceState(history.state, "", url);

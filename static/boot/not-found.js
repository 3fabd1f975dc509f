// The script of 404.html, which a host sends at the address that was asked for. It sends a shared
// link with an escaped "#" on to the game.
import { repairedLink } from "./escaped-link.js";

const link = repairedLink(location.href);
if (link) location.replace(link);
// The page does not know the site's folder, so its link leads up one folder at a time.
else if (location.pathname.endsWith("/")) document.querySelector("a").href = "..";

// Writes a frame's announcement into the live region, from which a screen reader reads what is added.
import { beatEnds } from "./reveal.js";

// A screen reader ignores a text that replaces itself, so the region stays empty for this long.
const SILENCE_MS = 100;

const region = document.getElementById("announcement");
let latest = []; // The lines of the latest announcement.

/** Announces the lines of `text`, from the first that is new. A reveal has a line for each card, which
 * waits until the card before it has had its beat. */
export function announce(text) {
  const lines = text.split("\n");
  let kept = 0;
  while (kept < region.childNodes.length && lines[kept] === latest[kept]) kept++;
  [...region.childNodes].slice(kept).forEach((node) => node.remove());
  latest = lines;
  const waits = [undefined, ...beatEnds()];
  lines.forEach((line, index) => {
    const say = () => latest === lines && region.append(index ? ` ${line}` : line);
    if (index >= kept) waits[index] ? waits[index].then(say) : say();
  });
}

/** Announces `recap()` whenever the button that repeats the state of the game is pressed. */
export function listenToRepeats(recap) {
  document.addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-repeat]")) return;
    const silence = (latest = []);
    region.replaceChildren();
    setTimeout(() => latest === silence && region.append(recap()), SILENCE_MS);
  });
}

// The module that an export gives Python as `bridge`: the plain app's bridge, plus the first frame.
// PyScript is in the same bundle, which saves a request.
import { localTime } from "../dom/device.js";
import { dropFrame, storeFrame } from "./stored-frame.js";

export * from "../dom/bridge.js";

/** The optional plug-in that wette/browser/first_frame.py calls. */
export const firstFrame = {
  store: storeFrame,
  drop: dropFrame,
  takeInput: () => wetteEarly().map((input) => [...input, localTime()]),
};

/** Reloads into the host's newer release. Resolves to "none" if it has none, or to "offline". */
export const fetchUpdate = () => wetteBoot.fetchUpdate().then(() => "none", () => "offline");

/** PyScript starts as soon as it is imported, so the loader calls this once the config is complete. */
export const startPyScript = () => import("@pyscript/core");

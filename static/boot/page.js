// One bundle of the page's bridge and of PyScript, which starts as soon as it is imported.
import "../dom/bridge.js";

export const startPyScript = () => import("@pyscript/core");

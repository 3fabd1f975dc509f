// One bundle of the page's bridge and of PyScript, which starts as soon as it is imported.
import "../page/bridge.js";

export const startPyScript = () => import("@pyscript/core");

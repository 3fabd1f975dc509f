// Says why, if this browser cannot run the app. This is ES5, so that an old browser can run it.
(function () {
  // The table is laid out with container queries, :has() and @property.
  var styles = document.adoptedStyleSheets && window.CSS && CSS.registerProperty &&
    CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))");
  var isCurrent = styles && window.structuredClone && (!window.WebAssembly || WebAssembly.Tag);
  // A current browser lacks WebAssembly only if a setting, such as Apple's Lockdown Mode, removes it.
  var state = !isCurrent ? "old" : !window.WebAssembly ? "locked" : "loading";
  document.getElementById("loader").setAttribute("data-state", state);
})();

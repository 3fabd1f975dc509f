// Tells a browser that is too old so. Written in the JavaScript that such a browser can still read.
(function () {
  var able = window.WebAssembly && WebAssembly.Tag && window.structuredClone && document.adoptedStyleSheets;
  if (!able) document.getElementById("loader").setAttribute("data-state", "old");
})();

// Shows a message if the browser is too old for Pyodide. This is ES5, so that such a browser can run it.
(function () {
  var able = window.WebAssembly && WebAssembly.Tag && window.structuredClone && document.adoptedStyleSheets;
  if (!able) document.getElementById("loader").setAttribute("data-state", "old");
})();

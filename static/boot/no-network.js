// Keeps Pyodide from fetching its own files, which the loader has already requested. Inside Pyodide's
// bundle, the build replaces `fetch` and `WebAssembly.instantiateStreaming` with the exports below.
let instantiate;

/** Sets the function that instantiates the interpreter. Its error goes to `failed`, because Pyodide
 * would only log the error and then wait for ever. */
export function supplyInstance(supplier, failed) {
  instantiate = (imports) => supplier(imports).catch(failed);
}

const nothing = async () => new Response();
const instantiateStreaming = (_, imports) => instantiate(imports);

export { nothing as fetch, instantiateStreaming as "WebAssembly.instantiateStreaming" };

// Pyodide insists on fetching its own files. The build puts these in the place of the browser's
// functions inside its bundle, because the loader has had the files under way from the start.
let instantiate;

/** Pyodide only logs a failure to instantiate and then waits for ever, hence `failed`. */
export function supplyInstance(supplier, failed) {
  instantiate = (imports) => supplier(imports).catch(failed);
}

const nothing = async () => new Response();
const instantiateStreaming = (_, imports) => instantiate(imports);

export { nothing as fetch, instantiateStreaming as "WebAssembly.instantiateStreaming" };

// What wette/site/page.py tells the loader: the build's id and each file's address and size.
export const build = JSON.parse(document.getElementById("wette-build").textContent);

export const address = (name) => new URL(build.files[name].url, document.baseURI).href;

/** Whether a service worker answers this page's requests, so that nothing has to travel. */
export const installed = () => Boolean(serviceWorkers()?.controller);

export function serviceWorkers() {
  try {
    return build.oneFile ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // Site data is blocked.
  }
}

// Copies of Wette can share an origin, so a cache is named after its folder as well as its build.
export const cachePrefix = `wette:${new URL(".", location.href).pathname}:`;

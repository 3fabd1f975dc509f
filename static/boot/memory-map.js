// Replaces PyScript's IndexedDB maps with a map in memory. Stock PyScript opens two databases at
// every start, and never starts where site data is blocked. Wette stores nothing in them.
export default class extends Map {
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}

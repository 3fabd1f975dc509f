// Stands in for PyScript's IndexedDB maps. It opens two at every start, under names that are not
// ours, and never starts where site data is blocked. Wette keeps nothing in them.
export default class extends Map {
  constructor() {
    super();
  }

  async sync() {}

  async close() {}
}

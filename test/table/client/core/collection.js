/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(id, { strict = false } = {}) {
    if (strict && !this.has(id)) throw new Error(`The id "${id}" does not exist in this collection.`);
    return super.get(id);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
}

for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}

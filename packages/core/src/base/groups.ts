export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** A set of whole numbers up to a bound. A million of them take a megabyte, not forty. */
export class Flags {
  readonly #bytes: Uint8Array;

  constructor(highest: number) {
    this.#bytes = new Uint8Array(highest + 1);
  }

  add(number: number): void {
    this.#bytes[number] = 1;
  }

  has(number: number): boolean {
    return this.#bytes[number] === 1;
  }
}

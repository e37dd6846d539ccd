/** Among so many alike that do not fit, one that does is not worth a quadratic search. */
const MOST_TRIED = 50;

function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * Items by a key, of which each can be taken once. It keeps no keys, only their hashes, so a
 * million rows take 12 MB where a Map of them takes over 100.
 */
export class Pool<Item> {
  readonly #items: readonly Item[];
  readonly #keyOf: (item: Item) => string | null;
  readonly #hashes: Int32Array;
  /** The item that follows each item, and then the first of each bucket. -1 for none. */
  readonly #links: Int32Array;

  /** An item whose key is null is left out. */
  constructor(items: readonly Item[], keyOf: (item: Item) => string | null) {
    this.#items = items;
    this.#keyOf = keyOf;
    this.#hashes = new Int32Array(items.length);
    this.#links = new Int32Array(items.length * 2 + 1).fill(-1);
    for (let index = items.length - 1; index >= 0; index--) {
      const key = keyOf(items[index] as Item);
      if (key === null) continue;
      const hash = hashOf(key);
      const bucket = this.#bucketOf(hash);
      this.#hashes[index] = hash;
      this.#links[index] = this.#links[bucket] as number;
      this.#links[bucket] = index;
    }
  }

  /** The first with this key. */
  find(key: string): Item | undefined {
    return this.#items[this.#links[this.#linkTo(key)] ?? -1];
  }

  /** Removes and returns the first with this key that fits. */
  take(key: string | null, fits?: (item: Item) => boolean): Item | undefined {
    const link = key === null ? -1 : this.#linkTo(key, fits);
    if (link < 0) return undefined;
    const index = this.#links[link] as number;
    this.#links[link] = this.#links[index] as number;
    return this.#items[index];
  }

  #bucketOf(hash: number): number {
    return this.#items.length + ((hash >>> 1) % (this.#items.length + 1));
  }

  #linkTo(key: string, fits?: (item: Item) => boolean): number {
    const hash = hashOf(key);
    let link = this.#bucketOf(hash);
    for (let tried = 0; tried < MOST_TRIED; ) {
      const index = this.#links[link] as number;
      if (index < 0) break;
      if (this.#hashes[index] === hash) {
        const item = this.#items[index] as Item;
        if (this.#keyOf(item) === key && (!fits || fits(item))) return link;
        tried++;
      }
      link = index;
    }
    return -1;
  }
}

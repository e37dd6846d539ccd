/** A map that keeps only so many values, and none that has gone unused for too long. */
export class Recent<Value> {
  /** The one used longest ago comes first. */
  readonly #entries = new Map<string, { value: Value; usedAt: number }>();
  readonly #most: number;
  readonly #idleMs: number;
  readonly #onDrop: ((value: Value) => void) | undefined;

  constructor(most: number, idleMs: number, onDrop?: (value: Value) => void) {
    this.#most = most;
    this.#idleMs = idleMs;
    this.#onDrop = onDrop;
  }

  get(key: string): Value | undefined {
    this.#drop();
    return this.#entries.get(key)?.value;
  }

  /** Setting a value is what counts as using it. */
  set(key: string, value: Value): void {
    this.#entries.delete(key);
    this.#entries.set(key, { value, usedAt: Date.now() });
    this.#drop();
  }

  #drop(): void {
    for (const [key, { value, usedAt }] of this.#entries) {
      if (this.#entries.size <= this.#most && Date.now() - usedAt < this.#idleMs) return;
      this.#entries.delete(key);
      this.#onDrop?.(value);
    }
  }
}

/** An address that holds more than this part of all there is room for is the first to give way. */
const FAIR_SHARE = 1 / 20;
/** Something not used for this long is worth no more than something that was never used. */
const STALE_MS = 30 * 60_000;

interface Held<Value> {
  readonly value: Value;
  readonly visitor: string;
  readonly usedAt: number;
}

interface Terms<Value> {
  readonly most: number;
  readonly idleMs?: number;
  /** From 0 up. What is worth least makes way first, and of equals, the one left longest. */
  worth(value: Value): number;
  onDrop?(value: Value): void;
}

/**
 * A map of bounded size that visitors share. Nobody is ever turned away, since a whole hall may
 * have one address. But when it is full, a visitor who takes too much pushes out only their own.
 */
export class Shares<Key, Value> {
  readonly #terms: Terms<Value>;
  /** In the order they were last set. */
  readonly #held = new Map<Key, Held<Value>>();
  readonly #counts = new Map<string, number>();

  constructor(terms: Terms<Value>) {
    this.#terms = terms;
  }

  get(key: Key): Value | undefined {
    const held = this.#held.get(key);
    if (!held || Date.now() - held.usedAt < (this.#terms.idleMs ?? Infinity)) return held?.value;
    this.drop(key);
    return undefined;
  }

  /** It goes on counting against the visitor who first set it. */
  set(key: Key, value: Value, newVisitor: string): void {
    const visitor = this.#held.get(key)?.visitor ?? newVisitor;
    this.delete(key);
    if (this.#held.size >= this.#terms.most) this.#makeRoom();
    this.#held.set(key, { value, visitor, usedAt: Date.now() });
    this.#count(visitor, 1);
  }

  delete(key: Key): void {
    const held = this.#held.get(key);
    if (!held) return;
    this.#held.delete(key);
    this.#count(held.visitor, -1);
  }

  values(): Value[] {
    return Array.from(this.#held.values(), ({ value }) => value);
  }

  #count(visitor: string, change: number): void {
    const count = (this.#counts.get(visitor) ?? 0) + change;
    if (count > 0) this.#counts.set(visitor, count);
    else this.#counts.delete(visitor);
  }

  drop(key: Key): void {
    const held = this.#held.get(key);
    this.delete(key);
    if (held) this.#terms.onDrop?.(held.value);
  }

  #greediest(): string | undefined {
    let greediest: string | undefined;
    let most = this.#terms.most * FAIR_SHARE;
    for (const [visitor, count] of this.#counts) {
      if (count > most) [greediest, most] = [visitor, count];
    }
    return greediest;
  }

  #makeRoom(): void {
    const greediest = this.#greediest();
    const staleBefore = Date.now() - STALE_MS;
    let least: { key: Key; worth: number } | undefined;
    for (const [key, { value, visitor, usedAt }] of this.#held) {
      if (greediest !== undefined && visitor !== greediest) continue;
      const worth = usedAt < staleBefore ? 0 : this.#terms.worth(value);
      if (!least || worth < least.worth) least = { key, worth };
      if (worth === 0) break;
    }
    if (least) this.drop(least.key);
  }
}

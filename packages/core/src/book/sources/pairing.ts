import { addTo } from "../../base/groups.ts";

type Key = string | null | undefined;

export interface Rule<Left, Right> {
  /** What both sides must share. One that has none stays unpaired. */
  key(side: Left | Right): Key;
  /** For the left side in place of `key`. All try the first before any tries the second. */
  readonly leftKeys?: readonly ((left: Left) => Key)[];
  fits?(left: Left, right: Right): boolean;
  /** All that `fits` asks of the left side. What one has passed over, the next alike need not try. */
  trait?(left: Left): string;
}

/** Pairs two lists one to one, by one rule after another, in time that grows with their length. */
export class Pairing<Left, Right> {
  readonly pairs = new Map<Left, Right>();
  /** What is still unpaired. */
  left: readonly Left[];
  right: readonly Right[];

  constructor(left: readonly Left[], right: readonly Right[]) {
    this.left = left;
    this.right = right;
  }

  by({ key, leftKeys = [key], fits, trait }: Rule<Left, Right>): this {
    if (this.left.length === 0 || this.right.length === 0) return this;
    const groups = new Map<Key, Right[]>();
    for (const right of this.right) addTo(groups, key(right), right);
    const [taken, cursors] = [new Set<Right>(), new Map<string, number>()];
    for (const keyOf of leftKeys) {
      this.left = this.left.filter((left) => {
        const shared = keyOf(left);
        const group = shared ? groups.get(shared) : undefined;
        if (!group) return true;
        const place = `${shared}\n${trait?.(left)}`;
        const isOut = (right: Right): boolean => taken.has(right) || fits?.(left, right) === false;
        let at = cursors.get(place) ?? 0;
        while (at < group.length && isOut(group[at] as Right)) at++;
        if (at > 0) cursors.set(place, at);
        const right = group[at];
        if (right === undefined) return true;
        taken.add(right);
        this.pairs.set(left, right);
        return false;
      });
    }
    this.right = this.right.filter((right) => !taken.has(right));
    return this;
  }

  /** Pairs the two lists for as long as they run alike. It halves importing a large file again. */
  inOrder(areAlike: (left: Left, right: Right) => boolean): this {
    let at = 0;
    this.left = this.left.filter((left) => {
      const right = this.right[at];
      if (right === undefined || !areAlike(left, right)) return true;
      this.pairs.set(left, right);
      at++;
      return false;
    });
    this.right = this.right.slice(at);
    return this;
  }
}

import { LRUCache } from "lru-cache";

export type Recent<Value extends {}> = LRUCache<string, Value>;

/** A map that keeps only so many values, and none that was last set too long ago. */
export function recent<Value extends {}>(
  max: number,
  idleMs: number,
  dispose?: (value: Value) => void,
): Recent<Value> {
  // By the wall clock, so that the time a laptop spends asleep counts too.
  const perf = { now: () => Date.now() };
  return new LRUCache({
    max,
    ttl: idleMs - 1,
    ttlResolution: 0,
    perf,
    dispose,
    noDisposeOnSet: true,
  });
}

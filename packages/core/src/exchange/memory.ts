import { setFlagsFromString } from "node:v8";

/**
 * For a process that is there to import. Left alone, V8 lets the heap grow to several times what
 * is in use before it collects, which for a million rows is an extra 150 MB.
 */
export function collectGarbageEarly(): void {
  setFlagsFromString("--heap-growing-percent=25");
  setFlagsFromString("--no-allocation-site-pretenuring");
}

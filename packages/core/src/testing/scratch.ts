import { mkdtempSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a folder of its own, which goes when the test ends. */
export function scratchPath(name = "book.sqlite"): string {
  const folder = mkdtempSync(join(tmpdir(), "kermis-test-"));
  // SQLite lets go of a file only when it is collected, and until then Windows cannot delete it.
  onTestFinished(() => rm(folder, { recursive: true }).catch(() => {}));
  return join(folder, name);
}

export function scratchFile(content: string | Uint8Array, name = "gifts.csv"): string {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a folder of its own, which goes when the test ends. */
export function scratchPath(name = "book.sqlite"): string {
  const folder = mkdtempSync(join(tmpdir(), "kermis-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return join(folder, name);
}

export function scratchFile(content: string | Uint8Array, name = "gifts.csv"): string {
  const path = scratchPath(name);
  writeFileSync(path, content);
  return path;
}

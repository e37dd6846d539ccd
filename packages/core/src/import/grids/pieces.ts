import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Refusal } from "../../base/refusal.ts";

const PIECE_BYTES = 65_536;
const MOST_BYTES_KEPT = 10_000_000;

function* fromMemory(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield bytes.subarray(start, start + PIECE_BYTES);
  }
}

function stampOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

function* fromDisk(path: string, stamp: string): Generator<Buffer> {
  const checkUnchanged = (): void => {
    if (stampOf(path) === stamp) return;
    throw new Refusal("The file has changed since it was opened. Import it again.", "file");
  };
  checkUnchanged();
  const file = openSync(path, "r");
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  try {
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece)) {
      yield piece.subarray(0, size);
    }
  } finally {
    closeSync(file);
  }
  checkUnchanged();
}

/**
 * The same bytes at every pass, piece by piece. A large file is read from the disk each time, which
 * saves 60 MB on a million rows. A usual one is kept, so it may be saved again during a preview.
 */
export function piecesOf(path: string, bytes: Buffer): () => Iterable<Buffer> {
  // A closure made here would hold on to the bytes in both cases.
  if (bytes.length <= MOST_BYTES_KEPT) return fromMemory.bind(null, bytes);
  return fromDisk.bind(null, path, stampOf(path));
}

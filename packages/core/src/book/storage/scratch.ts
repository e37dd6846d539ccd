import { randomUUID } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// Drafts and uploads hold donors' data, and a kill leaves them behind. So each is named for its
// process, and a later run removes those whose process is gone.

const OURS = /(?:^|\.)kermis-(\d+)-[0-9a-f]{8}(\.part|\.part-journal|\.where)?$/;
const COARSEST_FILE_TIME_MS = 2000;

export function scratchName(): string {
  return `kermis-${process.pid}-${randomUUID().slice(0, 8)}`;
}

function isRunning(id: number, writtenMs: number): boolean {
  // In a container, each run may get the id that the last one had.
  if (id === process.pid) return writtenMs > performance.timeOrigin - COARSEST_FILE_TIME_MS;
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Tidying up must never be what stops the work. */
function ifPossible(work: () => void): void {
  try {
    work();
  } catch {
    // It is tried again by the next run.
  }
}

/** Notes in which folder a draft is being written. Returns what takes the note away again. */
export function noteDraftIn(folder: string): () => void {
  const note = join(tmpdir(), `${scratchName()}.where`);
  ifPossible(() => writeFileSync(note, folder, { flag: "wx", mode: 0o600 }));
  return () => ifPossible(() => rmSync(note));
}

export function clearLeftovers(folder: string = tmpdir()): void {
  function clear(name: string): void {
    const [, id, ending] = OURS.exec(name) ?? [];
    if (!id) return;
    const path = join(folder, name);
    const { uid, mtimeMs } = lstatSync(path);
    if (isRunning(Number(id), mtimeMs)) return;
    // The temporary folder is shared with other users.
    if (folder === tmpdir() && uid !== (process.getuid?.() ?? uid)) return;
    const drafts = ending === ".where" ? readFileSync(path, "utf8") : "";
    rmSync(path, { recursive: true });
    if (drafts) clearLeftovers(drafts);
  }
  ifPossible(() => {
    for (const name of readdirSync(folder)) ifPossible(() => clear(name));
  });
}

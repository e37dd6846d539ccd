import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { explained } from "./faults.ts";
import { clearLeftovers, noteDraftIn, scratchName } from "./scratch.ts";

export const OWNER_ONLY = 0o600;

function syncFolder(path: string): void {
  // Windows cannot open a folder, and makes a rename durable by itself.
  if (process.platform === "win32") return;
  const folder = openSync(dirname(path), "r");
  try {
    fsyncSync(folder);
  } catch (error) {
    // Some network shares cannot sync a folder. The file itself is synced already.
    if (!/^E(INVAL|NOTSUP|NOSYS)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
  } finally {
    closeSync(folder);
  }
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
let isHolding = false;

/** Makes a Ctrl+C wait for the code that is running, so that it leaves no draft behind. */
function holdSignals(): void {
  if (isHolding) return;
  isHolding = true;
  const release = (signal?: string): void => {
    isHolding = false;
    for (const held of STOP_SIGNALS) process.off(held, release);
    if (signal && process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, release);
  // A signal that came meanwhile is heard within one whole turn of the event loop.
  setImmediate(() => setImmediate(release));
}

/** The file that a symbolic link leads to, even if that is not there yet. */
export function targetOf(path: string): string {
  // It throws for links that go round in a circle.
  statSync(path, { throwIfNoEntry: false });
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

type Fill = (file: number, draft: string) => void;

function writeThroughDraft(path: string, fill: Fill): void {
  const draft = join(dirname(path), `${scratchName()}.part`);
  clearLeftovers(dirname(path));
  const forget = noteDraftIn(dirname(path));
  try {
    const file = openSync(draft, "wx", OWNER_ONLY);
    try {
      fill(file, draft);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
    syncFolder(path);
  } finally {
    if (existsSync(draft)) rmSync(draft);
    forget();
  }
}

/** Fills a draft beside `path`, then moves it there: the file is either whole or not there. */
export function writeWhole(path: string, fill: Fill): void {
  holdSignals();
  try {
    writeThroughDraft(targetOf(path), fill);
  } catch (error) {
    throw explained(error, path);
  }
}

/** Keeps a book's bytes beside it, as in book.format-1.sqlite, and replaces no earlier copy. */
export function keepBeside(path: string, label: string, bytes: Buffer): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const copy = join(dir, `${name}.${label}${count > 1 ? `.${count}` : ""}${ext}`);
    if (!existsSync(copy)) writeWhole(copy, (file) => writeFileSync(file, bytes));
    if (readFileSync(copy).equals(bytes)) return copy;
  }
}

import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";

/** The book's file cannot be used. Nothing was changed, and no input is to blame. */
export class BookFault extends Refusal {
  override readonly name = "BookFault";
  readonly kind: FaultKind;

  constructor(kind: FaultKind, path: string) {
    super(MESSAGES[kind](printable(path)));
    this.kind = kind;
  }
}

/** No donor, gift or refund goes by that name or number. */
export class NotFound extends Refusal {
  override readonly name = "NotFound";
}

const MESSAGES = {
  foreign: (path: string) =>
    `${path} is not a Kermis donor book, and was left untouched. Choose another file.`,
  newer: (path: string) =>
    `${path} comes from a newer version of Kermis, and was left untouched. Update Kermis to open it.`,
  damaged: (path: string) =>
    `${path} is damaged, and was left untouched. Restore a backup, which keeps a copy of it.`,
  locked: (path: string) =>
    `${path} is locked by another program, so nothing was changed. Close that program, or try again in a moment.`,
  readOnly: (path: string) =>
    `${path} or its folder is read-only, so nothing was changed. Allow writing to it, or use a copy.`,
  full: (path: string) =>
    `The disk is full or failing, so nothing was written to ${path}. Free some space there and in the temporary folder, and try again.`,
  unreachable: (path: string) =>
    `${path} cannot be opened. Check that it names a file, in a folder that exists and that you may use.`,
} as const;

type FaultKind = keyof typeof MESSAGES;

/** By SQLite's primary result code, or by the system's error code. */
const KINDS: Readonly<Record<string, FaultKind>> = {
  5: "locked",
  6: "locked",
  8: "readOnly",
  10: "full",
  11: "damaged",
  13: "full",
  14: "unreachable",
  26: "damaged",
  EROFS: "readOnly",
  ENOSPC: "full",
  EDQUOT: "full",
  EFBIG: "full",
  EACCES: "unreachable",
  EEXIST: "unreachable",
  EISDIR: "unreachable",
  ELOOP: "unreachable",
  ENAMETOOLONG: "unreachable",
  ENOENT: "unreachable",
  ENOTDIR: "unreachable",
  EPERM: "unreachable",
};

/** The refusal for a known failure of SQLite or the file system. Anything else is handed back. */
export function explained(error: unknown, path: string): unknown {
  if (!(error instanceof Error) || error instanceof Refusal) return error;
  if (error.message === "unsupported file format") return new BookFault("damaged", path);
  const { code, rawCode } = error as { code?: string; rawCode?: number };
  const kind = error.message.startsWith("ConnectionFailed")
    ? "unreachable"
    : KINDS[rawCode === undefined ? String(code) : rawCode & 0xff];
  return kind ? new BookFault(kind, path) : error;
}

import { readFileSync, statSync } from "node:fs";
import { Refusal } from "../../base/refusal.ts";
import { printable } from "../../base/text.ts";
import { checkLimit } from "../limits.ts";
import type { ImportOptions } from "../options.ts";
import { textGrids } from "./csv.ts";
import { decoded, encodingOf } from "./encoding.ts";
import type { Grid } from "./grid.ts";

const SAVE_AS = "Save it as .xlsx or as CSV, and import that.";

/** By how they begin, since a file's name proves nothing. */
const UNREADABLE: readonly [start: RegExp, message: string][] = [
  [/^\xd0\xcf.\xe0/, `This is an old Excel file (.xls), or one with a password. ${SAVE_AS}`],
  [/^%PDF/, "This is a PDF. Download the same list as CSV or .xlsx, and import that."],
  [/^SQLite format 3/, "This is a database. To move gifts between books, export them as CSV."],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, "This is a picture. Import a CSV or .xlsx file."],
  [
    /^(\xef\xbb\xbf)?\s*<[?!a-z]/i,
    `This is a web page or XML. Open it in a spreadsheet. ${SAVE_AS}`,
  ],
];

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isFile()) {
      checkLimit("fileBytes", stats.size);
      return readFileSync(path);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(`${printable(path)} is not a file that can be read. Check its name.`, "file");
}

export async function openGrids(path: string, options: ImportOptions): Promise<Grid[]> {
  const bytes = readBytes(path);
  const start = bytes.toString("latin1", 0, 100);
  const unreadable = UNREADABLE.find(([pattern]) => pattern.test(start));
  if (unreadable) throw new Refusal(unreadable[1], "file");
  if (start.startsWith("PK\x03\x04")) {
    const { workbookGrids } = await import("./workbook/index.ts");
    return workbookGrids(bytes);
  }
  const encoding = await encodingOf(bytes, options.encoding);
  return textGrids(() => decoded(bytes, encoding), encoding);
}

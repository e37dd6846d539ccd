import AdmZip from "adm-zip";
import { Refusal } from "../../../base/refusal.ts";
import { decoded } from "../encoding.ts";

/** One file in the zip that a workbook is. */
export interface ZipPart {
  /** Unpacked. A part that grows past this is damaged, so a zip bomb cannot go off. */
  readonly size: number;
  /** Piece by piece. */
  text(): Iterable<string>;
}

export function damaged(): Refusal {
  return new Refusal(
    "This is not an .xlsx workbook, or it is damaged. Save it as .xlsx or as CSV, and import that.",
    "file",
  );
}

export function unlessDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

/** The parts by their paths in lower case, such as /xl/workbook.xml. */
export function partsIn(zip: Buffer): Map<string, ZipPart> {
  const parts = new Map<string, ZipPart>();
  for (const entry of unlessDamaged(() => new AdmZip(zip).getEntries())) {
    let bytes: Buffer | undefined;
    const text = (): Iterable<string> => {
      bytes ??= unlessDamaged(() => entry.getData());
      return decoded(bytes, bytes[0] === 0xff ? "utf-16le" : "utf-8");
    };
    const path = entry.entryName.replaceAll("\\", "/").replace(/^\/?/, "/");
    parts.set(path.toLowerCase(), { size: entry.header.size, text });
  }
  return parts;
}

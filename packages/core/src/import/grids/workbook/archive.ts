import { StringDecoder } from "node:string_decoder";
import { crc32 } from "node:zlib";
import { Inflate } from "fflate";
import { Refusal } from "../../../base/refusal.ts";

// fflate unpacks a zip either whole, or as a stream in which it must guess where each file ends.
// So the zip's own directory is read here, and fflate inflates one part at a time.

/** One file in the zip that a workbook is. */
export interface Part {
  /** Unpacked. A part that grows past this is damaged, so a zip bomb cannot go off. */
  readonly size: number;
  readonly packed: Buffer;
  readonly isDeflated: boolean;
  readonly checksum: number;
}

const DIRECTORY_END = "PK\x05\x06";
const DIRECTORY_ENTRY = 0x02014b50;
/** Stands for a number that is given in 64 bits elsewhere. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64_FIELD = 1;
/** Deflate packs at most a thousand to one, so no piece unpacks to more than 8 MB. */
const PIECE_BYTES = 8192;

export function damaged(): Refusal {
  return new Refusal(
    "This is not an .xlsx workbook, or it is damaged. Save it as .xlsx or as CSV, and import that.",
    "file",
  );
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf(DIRECTORY_END);
  if (end < 0) throw damaged();
  const start = zip.readUInt32LE(end + 16);
  if (start !== SEE_ZIP64) return start;
  const end64 = Number(zip.readBigUInt64LE(end - 12));
  return Number(zip.readBigUInt64LE(end64 + 48));
}

function partAt(zip: Buffer, entry: number, extraFields: number): Part {
  let wide = 0;
  const numberAt = (offset: number): number => {
    const number = zip.readUInt32LE(entry + offset);
    if (number !== SEE_ZIP64) return number;
    let field = extraFields;
    while (zip.readUInt16LE(field) !== ZIP64_FIELD) field += 4 + zip.readUInt16LE(field + 2);
    return Number(zip.readBigUInt64LE(field + 4 + 8 * wide++));
  };
  const size = numberAt(24);
  const packedSize = numberAt(20);
  const header = numberAt(42);
  const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
  return {
    size,
    packed: zip.subarray(start, start + packedSize),
    isDeflated: zip.readUInt16LE(entry + 10) !== 0,
    checksum: zip.readUInt32LE(entry + 16),
  };
}

/** Finds parts by their paths, such as /xl/workbook.xml, whatever their case. */
export function openArchive(zip: Buffer): (path: string) => Part | undefined {
  const entries = new Map<string, [entry: number, extraFields: number]>();
  let entry = directoryStart(zip);
  while (zip.readUInt32LE(entry) === DIRECTORY_ENTRY) {
    const extraFields = entry + 46 + zip.readUInt16LE(entry + 28);
    const name = zip.toString("utf8", entry + 46, extraFields).replaceAll("\\", "/");
    entries.set(name.replace(/^\/?/, "/").toLowerCase(), [entry, extraFields]);
    entry = extraFields + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
  return (path) => {
    const found = entries.get(path.toLowerCase());
    return found && partAt(zip, ...found);
  };
}

function* unpacked({ packed, isDeflated }: Part): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const inflater = new Inflate((piece) => ready.push(piece));
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    const piece = packed.subarray(start, start + PIECE_BYTES);
    try {
      if (isDeflated) inflater.push(piece, start + PIECE_BYTES >= packed.length);
      else ready.push(piece);
    } catch {
      throw damaged();
    }
    yield* ready.splice(0);
  }
}

/** The part's text piece by piece. Damage may only show at its end. */
export function* textIn(part: Part): Generator<string> {
  let decoder: StringDecoder | undefined;
  let size = 0;
  let checksum = 0;
  for (const piece of unpacked(part)) {
    if (piece.length === 0) continue;
    size += piece.length;
    if (size > part.size) throw damaged();
    checksum = crc32(piece, checksum);
    decoder ??= new StringDecoder(piece[0] === 0xff ? "utf16le" : "utf8");
    yield decoder.write(piece);
  }
  if (checksum !== part.checksum) throw damaged();
}

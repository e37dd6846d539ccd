import { isUtf8 } from "node:buffer";
import { StringDecoder } from "node:string_decoder";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { Question } from "../options.ts";

const SAMPLE_BYTES = 4_000_000;

const UTF8_LETTER = /[\xc3-\xdf][\x80-\xbf](?![\x80-\xbf])|[\xe2-\xe9][\x80-\xbf]{2}/;
/** Western text has an accent here and there. A run of them is another alphabet. */
const FOREIGN_WORD = /[\x80-\xff]{4}/;

function askEncoding(doubt: string): Question {
  const usual = ["utf-8", "windows-1252", "windows-1251", "gbk", "shift_jis"];
  return new Question(`${doubt} Which encoding is it in?`, "encoding", {
    option: "encoding",
    values: usual,
  });
}

/** In UTF-16, every other byte of Latin text is zero. */
function utf16Order(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, 200);
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  if (start[0] === 0xfe && start[1] === 0xff) return "utf-16be";
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lead = zerosAt(1) - zerosAt(0);
  if (Math.abs(lead) <= start.length / 4) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

function namedEncoding(bytes: Buffer, name: string): string {
  try {
    const { encoding } = new TextDecoder(name);
    return encoding.startsWith("utf-16") ? (utf16Order(bytes) ?? encoding) : encoding;
  } catch {
    throw new Refusal(`${quote(name)} is not an encoding. Try utf-8 or windows-1252.`, "encoding");
  }
}

export function encodingOf(bytes: Buffer, name?: string): string {
  if (name) return namedEncoding(bytes, name);
  const utf16 = utf16Order(bytes);
  if (utf16) return utf16;
  if (bytes.subarray(0, 20).includes(0)) {
    throw new Refusal("This is not a text file. Import a CSV or .xlsx file.", "file");
  }
  if (isUtf8(bytes)) return "utf-8";
  const sample = bytes.toString("latin1", 0, SAMPLE_BYTES);
  if (FOREIGN_WORD.test(sample)) throw askEncoding("The file is neither UTF-8 nor Windows-1252.");
  if (UTF8_LETTER.test(sample)) throw askEncoding("The file is only partly UTF-8.");
  return "windows-1252";
}

/** The text piece by piece, so that a large file is never in memory twice. */
export function* decoded(pieces: Iterable<Buffer>, encoding: string): Generator<string> {
  const general = new TextDecoder(encoding);
  // Several times quicker, for the one encoding that large files come in.
  const utf8 = encoding === "utf-8" ? new StringDecoder() : undefined;
  let isFirst = true;
  for (const piece of pieces) {
    // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses ’ and €.
    const text = utf8?.write(piece) ?? general.decode(piece, { stream: true });
    yield isFirst ? text.replace(/^\ufeff/, "") : text;
    isFirst = false;
  }
  yield utf8?.end() ?? general.decode();
}

import { isUtf8 } from "node:buffer";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";

const PIECE_BYTES = 65_536;

/** Held to these: with other alphabets to choose from, it garbles one Western file in twelve. */
const DETECTED: Readonly<Record<string, string>> = {
  "utf-8": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "Windows-1252": "windows-1252",
};

/** Undefined for what seems to be no text. */
async function detect(bytes: Buffer): Promise<string | undefined> {
  // Loading the detector takes 0.2 s, nearly half of a usual import. UTF-16 has zeros early on.
  if (isUtf8(bytes) && !bytes.subarray(0, 20).includes(0)) return "utf-8";
  const { chardet } = await import("jschardet");
  const options = { maxBytes: bytes.length, includeEncodings: Object.keys(DETECTED) };
  return DETECTED[chardet.detect(bytes, options).encoding ?? ""];
}

function named(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new Refusal(`${quote(name)} is not an encoding. Try utf-8 or windows-1252.`, "encoding");
  }
}

export async function encodingOf(bytes: Buffer, name?: string): Promise<string> {
  const given = name ? named(name) : undefined;
  if (given && !given.startsWith("utf-16")) return given;
  const found = await detect(bytes);
  // "utf-16" leaves the order of the bytes open.
  if (given) return found?.startsWith("utf-16") ? found : given;
  if (found) return found;
  const action = "If it is UTF-16, say so";
  const remedy = { action, option: "encoding", values: ["utf-16le", "utf-16be"] };
  throw new Refusal("This is not a text file. Import a CSV or .xlsx file.", "encoding", remedy);
}

/** What to tell of a file that is not in UTF-8, since other alphabets pass for Windows-1252. */
export function encodingNotices(encoding = "utf-8"): string[] {
  const advice = "If its letters look wrong, choose another encoding.";
  return encoding === "utf-8" ? [] : [`The file is read as ${encoding}. ${advice}`];
}

/** Piece by piece, so that a look at the top of a large file does not decode all of it. */
export function* decoded(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    yield decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
  }
  yield decoder.decode();
}

import { SaxesParser } from "saxes";
import { pastLimit } from "../../limits.ts";
import { damaged, type ZipPart } from "./archive.ts";

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Elements are named without their prefix, since some programs write `x:row` for `row`. */
export interface XmlReader {
  open(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

// The parser holds all the open elements, and all the text since the last tag.
const DEEPEST = 100;
const LONGEST_TEXT = 1_000_000;

export function withoutPrefix(name: string): string {
  return name.includes(":") ? name.slice(name.indexOf(":") + 1) : name;
}

export function isTrue(flag: string | undefined): boolean {
  return flag === "1" || flag === "true";
}

/** Hands the part to the reader, and pauses after each piece of it. */
export function* streamXml(part: ZipPart, reader: XmlReader): Generator<void> {
  const parser = new SaxesParser();
  let depth = 0;
  let sinceTag = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > DEEPEST) throw damaged();
    sinceTag = 0;
    reader.open(withoutPrefix(name), attributes);
  });
  parser.on("closetag", ({ name }) => {
    depth--;
    reader.close?.(withoutPrefix(name));
  });
  parser.on("text", (text) => reader.text?.(text));
  parser.on("cdata", (text) => reader.text?.(text));
  parser.on("error", () => {
    throw damaged();
  });
  for (const piece of part.text()) {
    if (sinceTag > LONGEST_TEXT) throw pastLimit("cellLength");
    sinceTag += piece.length;
    parser.write(piece);
    yield;
  }
  parser.close();
}

export function readXml(part: ZipPart | undefined, reader: XmlReader): void {
  if (part) for (const _pause of streamXml(part, reader));
}

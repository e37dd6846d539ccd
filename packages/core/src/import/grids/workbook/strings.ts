import { checkLimit } from "../../limits.ts";
import type { ZipPart } from "./archive.ts";
import { type Attributes, isTrue, readXml, type XmlReader } from "./xml.ts";

export interface Text {
  /** Without any part that has a line through it, unless that is all of it. */
  readonly text: string;
  readonly isStruck: boolean;
}

/** Gathers the text of a cell or of a shared string, which may come in runs of several fonts. */
export class CellText implements XmlReader {
  #text = "";
  #struckText = "";
  #isWanted = false;
  #inStruckRun = false;
  /** Japanese text carries a guide to saying it, which is no part of it. */
  #inGuide = false;

  open(name: string, { val = "1" }: Attributes): void {
    if (name === "strike") this.#inStruckRun = isTrue(val);
    if (name === "rPh") this.#inGuide = true;
    // Some programs write a value, and then the same again as a text.
    if (name === "is" || name === "v") this.#text = "";
    this.#isWanted = name === "v" || (name === "t" && !this.#inGuide);
  }

  text(text: string): void {
    if (!this.#isWanted) return;
    if (this.#inStruckRun) this.#struckText += text;
    else this.#text += text;
    // An escape takes seven characters to write one.
    checkLimit("cellLength", (this.#text.length + this.#struckText.length) / 7);
  }

  close(name: string): void {
    if (name === "rPh") this.#inGuide = false;
    if (name === "r") this.#inStruckRun = false;
    this.#isWanted = false;
  }

  /** All that was gathered since the last time. */
  take(): Text {
    const isStruck = this.#struckText.trim() !== "";
    const written = isStruck ? this.#text.trim() || this.#struckText : this.#text;
    [this.#text, this.#struckText] = ["", ""];
    const text = written.replace(/_x([\da-fA-F]{4})_/g, (_escape, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    );
    return { text, isStruck };
  }
}

/** The texts that cells refer to by number. */
export function sharedStrings(part: ZipPart | undefined): Text[] {
  const strings: Text[] = [];
  const gathered = new CellText();
  readXml(part, {
    open: (name, attributes) => gathered.open(name, attributes),
    text: (text) => gathered.text(text),
    close(name) {
      gathered.close(name);
      if (name === "si") checkLimit("workbookCells", strings.push(gathered.take()));
    },
  });
  return strings;
}

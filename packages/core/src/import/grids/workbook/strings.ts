import { checkLimit } from "../../limits.ts";
import type { Part } from "./archive.ts";
import { readXml, type XmlReader } from "./xml.ts";

/** Gathers the text of a cell or of a shared string, which may come in runs of several fonts. */
export class CellText implements XmlReader {
  #text = "";
  #isWanted = false;
  /** Japanese text carries a guide to saying it, which is no part of it. */
  #inGuide = false;

  open(name: string): void {
    if (name === "rPh") this.#inGuide = true;
    // Some programs write a value, and then the same again as a text.
    if (name === "is" || name === "v") this.#text = "";
    this.#isWanted = name === "v" || (name === "t" && !this.#inGuide);
  }

  text(text: string): void {
    if (!this.#isWanted) return;
    this.#text += text;
    // An escape takes seven characters to write one.
    checkLimit("cellLength", this.#text.length / 7);
  }

  close(name: string): void {
    if (name === "rPh") this.#inGuide = false;
    this.#isWanted = false;
  }

  /** All that was gathered since the last time. */
  take(): string {
    const text = this.#text;
    this.#text = "";
    if (!text.includes("_x")) return text;
    return text.replace(/_x([\da-fA-F]{4})_/g, (_escape, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    );
  }
}

/** The texts that cells refer to by number. */
export function sharedStrings(part: Part | undefined): string[] {
  const strings: string[] = [];
  const gathered = new CellText();
  readXml(part, {
    open: (name) => gathered.open(name),
    text: (text) => gathered.text(text),
    close(name) {
      gathered.close(name);
      if (name === "si") checkLimit("workbookCells", strings.push(gathered.take()));
    },
  });
  return strings;
}

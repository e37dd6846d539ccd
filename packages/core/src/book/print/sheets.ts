import { mailingAddress } from "../../values/address.ts";
import type { Statement } from "../reports/statements.ts";
import type { Settings } from "../settings.ts";
import { asText, PAGE_STYLE } from "./page.ts";

// What is posted to a donor. A browser cannot count each donor's pages, so the sheets are filled
// here, by heights in millimetres that hold for Times on the narrower A4.

// The address starts 54 mm down and 25 mm in, where the window of a #10 or a DL envelope shows it.
export const SHEET_STYLE = `${PAGE_STYLE}
article + article, .sheet + .sheet { break-before: page; }
.sheet footer { margin-top: 2mm; color: #444; font-size: 8.5pt; }
.letterhead { min-height: 39mm; }
.letterhead header { margin: 0; }
.letterhead header p { font-size: 9.5pt; }
.window { min-height: 20mm; max-width: 95mm; margin-left: 5mm; line-height: 1.2; }
h3 { margin: 3mm 0 1mm; font-size: 10.5pt; }
.lines th[scope="col"]:first-child { width: 36mm; }
.brief { columns: 3 50mm; column-gap: 4mm; column-rule: 1px solid #ccc; margin: 0 0 2mm; padding: 0; font-size: 8.5pt; line-height: 1.15; }
.brief li { display: flex; gap: 1.5mm; break-inside: avoid; }
.brief span { flex: 1; }
.brief b { font-weight: normal; white-space: nowrap; font-variant-numeric: lining-nums tabular-nums; }
.signer { margin: 7mm 0 0; }
@media screen { .sheet { padding-bottom: 1em; margin-bottom: 1em; border-bottom: 1px dashed #888; } }
`;

/** Of a Letter sheet, inside its margins and above its foot. */
const SHEET_HEIGHT = 241;

export interface Piece {
  readonly html: string;
  readonly height: number;
}

/** Items that can be divided between sheets, and what stands around those that share one. */
export interface Flow {
  readonly heights: readonly number[];
  /** The heights of what `draw` adds on each sheet, and below the last item. */
  readonly above?: number;
  readonly below?: number;
  /** Draws the items from `start` up to `end`, which share a sheet. */
  draw(start: number, end: number): string;
}

export function flowOf(pieces: readonly Piece[]): Flow {
  const htmls = pieces.map(({ html }) => html);
  return {
    heights: pieces.map(({ height }) => height),
    draw: (start, end) => htmls.slice(start, end).join("\n"),
  };
}

export function linesIn(text: string, lettersALine: number): number {
  // A capital is half as wide again, and a letter of Chinese or Japanese is as wide as two.
  const width = (line: string): number =>
    line.replace(/[\u2e80-\uffff]/g, "xx").length + line.replace(/\P{Lu}/gu, "").length / 2;
  return text
    .split("\n")
    .reduce((sum, line) => sum + (Math.ceil(width(line) / lettersALine) || 1), 0);
}

export function paragraph(text: string, tag = "p"): Piece {
  return {
    html: `<${tag}>${asText(text)}</${tag}>`,
    height: linesIn(text, tag === "h2" ? 80 : 104) * 5 + (tag === "p" ? 2.5 : 4),
  };
}

export function together(pieces: readonly Piece[]): Piece {
  const height = pieces.reduce((sum, piece) => sum + piece.height, 0);
  return { html: pieces.map(({ html }) => html).join(""), height };
}

export function signature({ signer }: Settings): Piece[] {
  return signer
    ? [{ html: `<p class="signer">${asText(signer)}</p>`, height: 7 + 5 * linesIn(signer, 104) }]
    : [];
}

function head({ organizationName, organizationAddress, taxId }: Settings, to: Statement): Piece {
  const ours = mailingAddress(organizationAddress).replaceAll("\n", ", ");
  const lines = [ours, taxId && `Tax id: ${taxId}`]
    .filter(Boolean)
    .map((line) => `<p>${asText(line)}</p>`);
  const name = asText(organizationName) || "Organization: ____________________";
  const address = to.address && mailingAddress(to.address);
  const ourHeight = linesIn(organizationName, 54) * 7 + linesIn(ours, 104) * 4.6 + 10;
  return {
    html: `<div class="letterhead"><header><h1>${name}</h1>${lines.join("")}</header></div>
<p class="window"><strong>${asText(to.addressee)}</strong>${address ? `<br>${asText(address)}` : ""}</p>`,
    height:
      Math.max(39, ourHeight) +
      Math.max(20, linesIn(`${to.addressee}\n${address ?? ""}`, 52) * 4.5) +
      2.5,
  };
}

/** One donor's sheets. `foot` stands on each, with its number if there are several. */
export function sheetsHtml(
  settings: Settings,
  to: Statement,
  flows: readonly Flow[],
  foot: string,
): string {
  const sheets = [""];
  let room = SHEET_HEIGHT;
  for (const { heights, above = 0, below = 0, draw } of [flowOf([head(settings, to)]), ...flows]) {
    let start = 0;
    const drawUpTo = (end: number): void => {
      if (end > start) sheets[sheets.length - 1] += draw(start, end);
      start = end;
    };
    for (const [at, height] of heights.entries()) {
      const own = height + (at === heights.length - 1 ? below : 0);
      if (own + (at === start ? above : 0) > room) {
        drawUpTo(at);
        sheets.push("");
        room = SHEET_HEIGHT;
      }
      room -= own + (at === start ? above : 0);
    }
    drawUpTo(heights.length);
  }
  const each = sheets.map((html, at) => {
    const number = sheets.length > 1 ? ` · page ${at + 1} of ${sheets.length}` : "";
    return `<div class="sheet">${html}<footer>${asText(`${to.addressee} · ${foot}`)}${number}</footer></div>`;
  });
  return `<article>${each.join("\n")}</article>`;
}

import { printable } from "../../base/text.ts";
import { type Replacing, saveText } from "../files/saving.ts";
import type { Store } from "../storage/store.ts";
import type { Outcome } from "../types.ts";

export interface PrintedPage extends Outcome {
  /** One file that needs no other. */
  readonly html: string;
  /** The file's one inline stylesheet, for a content security policy to allow. */
  readonly style: string;
}

/** Sizes are in millimetres, and fit both Letter and A4. */
export const PAGE_STYLE = `
@page { margin: 15mm 20mm; }
body { margin: 0; font: 10.5pt/1.35 "Times New Roman", Times, "Liberation Serif", serif; color: #111; background: #fff; }
article { max-width: 176mm; margin: 0 auto; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 17pt; line-height: 1.15; }
h2 { margin: 4mm 0 1mm; font-size: 12pt; break-after: avoid; }
p { margin: 0 0 2.5mm; }
header { margin-bottom: 4mm; padding-bottom: 1.5mm; border-bottom: 2px solid; }
header p { margin: 1mm 0 0; }
table { width: 100%; border-collapse: collapse; }
.lines { margin-bottom: 3mm; font-size: 9.5pt; line-height: 1.2; }
.lines tr, .lines .end { break-inside: avoid; }
.lines :is(th, td) { padding: 0.35mm 1.5mm; border-bottom: 1px solid #ccc; text-align: left; vertical-align: top; }
.lines .figure { text-align: right; white-space: nowrap; font-variant-numeric: lining-nums tabular-nums; }
.lines .total > * { border-top: 2px solid; border-bottom: 0; font-weight: bold; }
time { white-space: nowrap; }
@media screen { article { padding: 2em 1em 3em; } }
@media screen and (max-width: 30rem) { time, .lines .figure { white-space: normal; } }
`;

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Users' text as HTML that shows it, line breaks included. */
export function asText(text: string): string {
  return text
    .split("\n")
    .map((line) => printable(line).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? ""))
    .join("<br>");
}

export interface Lines {
  readonly headers: readonly string[];
  /** How many of the last columns are figures. */
  readonly figures: number;
  /** Each cell is HTML. */
  readonly rows: readonly (readonly string[])[];
  /** Its label, and then a figure for each such column. */
  readonly total?: readonly string[];
}

export function linesHtml({ headers, figures, rows, total }: Lines): string {
  const words = headers.length - figures;
  const look = (at: number): string => (at < words ? "" : ' class="figure"');
  const head = headers.map((header, at) => `<th scope="col"${look(at)}>${asText(header)}</th>`);
  const body = rows.map(
    (cells) => `<tr>${cells.map((cell, at) => `<td${look(at)}>${cell}</td>`).join("")}</tr>`,
  );
  const end = body.splice(-1);
  if (total) {
    const [label, ...sums] = total;
    const cells = sums.map((sum) => `<td class="figure">${sum}</td>`).join("");
    end.push(`<tr class="total"><th scope="row" colspan="${words}">${label}</th>${cells}</tr>`);
  }
  return `<table class="lines"><thead><tr>${head.join("")}</tr></thead>\n<tbody>\n${body.join("\n")}\n</tbody><tbody class="end">${end.join("\n")}</tbody></table>`;
}

/** The title must tell this page from one on other donors, another period or another fund. */
export function pageHtml(title: string, style: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asText(printable(title))}</title>
<style>${style}</style>
</head>
<body><main>
${body}
</main></body>
</html>
`;
}

function titleOf(start: string): string | undefined {
  return /^<!doctype html>.*?<\/title>/s.exec(start)?.[0];
}

export function savePage(
  store: Store,
  path: string,
  { summary, details, html }: PrintedPage,
  replacing?: Replacing,
): Outcome {
  const saved = saveText(
    store,
    path,
    { format: "HTML", chunks: [html], subjectOf: titleOf },
    replacing,
  );
  return { summary, details: [saved, ...details] };
}

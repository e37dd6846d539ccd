import { capitalized } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import type { Replacing } from "../../book/files/saving.ts";
import {
  asText,
  linesHtml,
  PAGE_STYLE,
  type PrintedPage,
  pageHtml,
  savePage,
} from "../../book/print/page.ts";
import type { Outcome } from "../../book/types.ts";
import { longDate, today } from "../../values/date.ts";
import type { Table } from "../table.ts";

export type Money = (cents: number) => string;

const STYLE = `${PAGE_STYLE}
.side-by-side { display: flex; flex-wrap: wrap; gap: 0 8mm; break-inside: avoid; }
.side-by-side > * { flex: 1 1 70mm; min-width: 0; }
.signatures p { margin-top: 14mm; border-top: 1px solid; font-size: 9pt; }
.report h2 { margin-top: 2.5mm; }
.report .side-by-side > :nth-child(2) td:first-child { max-width: 0; width: 70%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;

/** A page under the organization's name and today's date. */
export function datedPage(
  book: Book,
  title: string,
  body: string,
  look = "list",
): Omit<PrintedPage, "summary"> {
  const { organizationName } = book.settings();
  const about = [organizationName, `printed ${longDate(today())}`].filter(Boolean).join(", ");
  const header = `<header><h1>${asText(title)}</h1><p>${asText(capitalized(about))}</p></header>`;
  const html = pageHtml(title, STYLE, `<article class="${look}">${header}\n${body}</article>`);
  return { details: [], html, style: STYLE };
}

export function section(title: string, html: string): string {
  return `<section><h2>${title}</h2>${html}</section>`;
}

export function tableHtml({ columns, rows }: Table, total?: string[]): string {
  const [headers, figures] = [
    columns.map(({ label }) => label),
    columns.filter((it) => it.figures).length,
  ];
  return linesHtml({ headers, figures, rows: rows.map((cells) => cells.map(asText)), total });
}

export function savePrinted(
  book: Book,
  path: string,
  printed: PrintedPage,
  replacing?: Replacing,
): Outcome {
  return savePage(storeOf(book), path, printed, replacing);
}

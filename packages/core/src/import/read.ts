import { grouped } from "../base/text.ts";
import type { Entries } from "../book/intake/entries.ts";
import { looksLikeAmount, roughCents } from "./cells/amounts.ts";
import type { Role } from "./columns/roles.ts";
import { sheet } from "./formats/sheet.ts";
import { textOf } from "./grids/grid.ts";
import type { Header } from "./header/header.ts";
import { layoutOf, type Source } from "./layout.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "./limits.ts";
import type { ImportOptions, Question } from "./options.ts";
import { Reader } from "./reader.ts";
import type { BookHabits } from "./rows/cells.ts";
import { groupedByName, withoutDittos } from "./rows/edits.ts";
import { checkSize } from "./rows/shape.ts";
import type { Totals } from "./rows/totals.ts";

/** A file with fewer is done before progress would mean anything. */
export const ROWS_PER_REPORT = 50_000;
const DITTO_ROLES: readonly Role[] = [
  "name",
  "first-name",
  "last-name",
  "date",
  "fund",
  "amount",
  "email",
];

export interface SheetReading {
  readonly source: Source;
  /** With a question open, these are only a guess. */
  readonly entries: Entries;
  readonly questions: readonly Question[];
}

/** As in a line "Total:, 70" above the header. */
function stateTotalsAbove({ above }: Header, totals: Totals): void {
  for (const { line, cells } of above) {
    const texts = cells.map(textOf).filter(Boolean);
    const label = texts.findIndex((text) =>
      /^(grand )?total( (amount|raised|received))?:?$/i.test(text),
    );
    const figure = texts[label + 1] ?? "";
    if (label >= 0 && looksLikeAmount(figure)) totals.state(line, roughCents(figure));
  }
}

export function readSheet(header: Header, options: ImportOptions, book: BookHabits): SheetReading {
  const layout = layoutOf(header, options);
  const reader = new Reader(layout, header.format, book, options);
  const { entries, row } = reader;
  const isPlain = header.format === sheet;
  const filledIn = withoutDittos(isPlain ? DITTO_ROLES.flatMap((role) => row.columns(role)) : []);
  const named = isPlain ? groupedByName(layout.columns, header.sample) : undefined;
  stateTotalsAbove(header, reader.totals);
  let rows = 0;
  for (const gridRow of layout.dataRows()) {
    checkSize(gridRow);
    reader.add(filledIn(named?.(gridRow) ?? gridRow), gridRow);
    if (entries.invalid.length > IMPORT_LIMITS.invalidRows) {
      if (layout.questions.length > 0) break;
      const [first] = entries.invalid;
      throw pastLimit("invalidRows", `Line ${first?.line}: ${first?.reason}`);
    }
    checkLimit("rows", ++rows);
    if (rows % ROWS_PER_REPORT === 0) options.onProgress?.(`Read ${grouped(rows)} rows…`);
  }
  reader.finish();
  return { source: layout.source, entries, questions: [...layout.questions, ...row.questions()] };
}

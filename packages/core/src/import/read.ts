import { setFlagsFromString } from "node:v8";
import { grouped } from "../base/text.ts";
import type { FileRows } from "../book/sources/plan.ts";
import { isNewGift } from "../book/sources/rows.ts";
import { type Field, PAYER_FIELDS, ROW_FIELDS } from "../book/sources/said.ts";
import { FOREIGN } from "../book/sources/verdicts.ts";
import { today } from "../donors/date.ts";
import { looksLikeAmount, roughCents } from "./cells/amounts.ts";
import { headerKey } from "./columns/headers.ts";
import type { Role } from "./columns/roles.ts";
import { sheet } from "./formats/sheet.ts";
import { encodingNotices } from "./grids/encoding.ts";
import { textOf } from "./grids/grid.ts";
import type { Header } from "./header/header.ts";
import { layoutOf, type Source } from "./layout.ts";
import { checkLimit, IMPORT_LIMITS, pastLimit } from "./limits.ts";
import type { ImportOptions, Question } from "./options.ts";
import { Reader } from "./reader.ts";
import { groupedByName, withoutDittos } from "./rows/edits.ts";
import type { BookHabits } from "./rows/habits.ts";
import { judgeRepeats } from "./rows/repeats.ts";
import { checkSize } from "./rows/shape.ts";
import type { Sums } from "./rows/sums.ts";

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

/** Any of these can give the field. Every file speaks of the other fields, if only by a blank. */
const ROLES_OF: Partial<Record<Field, readonly Role[]>> = {
  email: ["email"],
  envelope: ["envelope"],
  account: ["account"],
  address: ["address"],
  phone: ["phone"],
  date: ["date", "fundAmounts"],
  fund: ["fund", "fundAmounts"],
  note: ["note"],
  method: ["method", "check", "fundAmounts"],
  check: ["method", "check"],
  benefitCents: ["benefit", "deductible"],
  ownTaxTreatment: ["tax-treatment", "deductible"],
  feeCents: ["fee"],
};

function fieldsIn({ line }: Reader, { fund }: ImportOptions): Field[] {
  const hasTypes = line.sheet.meaningColumns.some(({ use }) => use === "type of row");
  const implied: Partial<Record<Field, unknown>> = { fund, ownTaxTreatment: hasTypes };
  return [...PAYER_FIELDS, ...ROW_FIELDS].filter(
    (field) => implied[field] || (ROLES_OF[field]?.some((role) => line.has(role)) ?? true),
  );
}

export interface SheetReading extends Omit<FileRows, "name"> {
  readonly source: Source;
  readonly sums: Sums;
  /** While any is open, the rows are only a guess. */
  readonly questions: readonly Question[];
}

/** As in a line "Total:, 70" above the header. */
function stateTotalsAbove({ above }: Header, sums: Sums): void {
  for (const { line, cells } of above) {
    const texts = cells.map(textOf).filter(Boolean);
    const label = texts.findIndex((text) =>
      /^(grand )?total( (amount|raised|received))?:?$/i.test(text),
    );
    const figure = texts[label + 1] ?? "";
    if (label >= 0 && looksLikeAmount(figure)) sums.endSection(line, roughCents(figure));
  }
}

function noticesOf({ rows, line }: Reader): string[] {
  const { notices, currency, days } = line;
  const now = today();
  for (const row of rows) {
    if (!isNewGift(row)) continue;
    const { line, payer, date } = row;
    if (payer === null) notices.add("No donor, so anonymous", line);
    if (date === null) notices.add("No date, so counted toward totals and toward no year", line);
    else if (date > now) notices.add("Dated in the future, so check the year", line);
  }
  for (const { kind, line } of rows) {
    if (kind === "donor") notices.add("No amount, so the donor alone", line);
  }
  const isForeign = !rows.some(isNewGift) && rows.some(({ verdict }) => verdict.kind === FOREIGN);
  const advice = "If your book is not, change its currency in the settings.";
  const foreign = isForeign ? [`No gift is in ${currency}. ${advice}`] : [];
  return [...foreign, ...days.assumed, ...notices.all()];
}

export function readSheet(header: Header, options: ImportOptions, book: BookHabits): SheetReading {
  const layout = layoutOf(header, options);
  const reader = new Reader(layout, header.format, book, options);
  const { rows, line } = reader;
  const isPlain = header.format === sheet;
  const filledIn = withoutDittos(isPlain ? DITTO_ROLES.flatMap((role) => line.columns(role)) : []);
  const named = isPlain ? groupedByName(layout.columns, header.sample) : undefined;
  stateTotalsAbove(header, reader.sums);
  let [lines, invalid] = [0, 0];
  for (const gridRow of layout.dataRows()) {
    checkSize(gridRow);
    reader.add(filledIn(named?.(gridRow) ?? gridRow), gridRow);
    const last = rows.at(-1);
    const isInvalid = last?.line === gridRow.line && last.verdict.outcome === "invalid";
    if (isInvalid && ++invalid > IMPORT_LIMITS.invalidRows) {
      if (layout.questions.length > 0) break;
      const first = rows.find(({ verdict }) => verdict.outcome === "invalid");
      throw pastLimit("invalidRows", `Line ${first?.line}: ${first?.verdict.reason}`);
    }
    checkLimit("rows", ++lines);
    // Node lets its heap grow to several times what is in use. This takes a sixth off the peak.
    if (lines === ROWS_PER_REPORT) setFlagsFromString("--heap-growing-percent=25");
    if (lines % ROWS_PER_REPORT === 0) options.onProgress?.(`Read ${grouped(lines)} rows…`);
  }
  reader.finish();
  const notices = [
    ...encodingNotices(header.grid.encoding),
    ...layout.notices,
    ...noticesOf(reader),
  ];
  return {
    rows,
    platform: isPlain ? null : header.format,
    fields: fieldsIn(reader, options),
    payers: line.payers,
    idsTellApart: headerKey(line.header("id") ?? "") !== "id",
    notices: [...notices, ...judgeRepeats(rows)],
    isAccount: layout.isAccount,
    source: layout.source,
    sums: reader.sums,
    questions: [...layout.questions, ...line.questions()],
  };
}

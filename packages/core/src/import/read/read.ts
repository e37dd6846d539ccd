import { setFlagsFromString } from "node:v8";
import { grouped } from "../../base/text.ts";
import type { FileRows } from "../../book/sources/plan.ts";
import { isNewGift, type Row } from "../../book/sources/rows.ts";
import { PAYER_FIELDS, ROW_FIELDS, type RowField } from "../../book/sources/said.ts";
import { FOREIGN } from "../../book/sources/verdicts.ts";
import { today } from "../../values/date.ts";
import { looksLikeAmount, roughCents } from "../cells/amounts.ts";
import { headerKey } from "../cells/headers.ts";
import { textOf } from "../grids/grid.ts";
import { IMPORT_LIMITS, pastLimit } from "../limits.ts";
import type { ImportOptions } from "../options.ts";
import type { Recipe, Role } from "../recipe.ts";
import { addFees, judgeRepeats, settleTakenBack } from "./across-rows.ts";
import type { Context } from "./cells.ts";
import { dataRows, withNamesAbove, withoutDittos } from "./edits.ts";
import { type Header, sheet } from "./format.ts";
import { FileLine } from "./line.ts";
import { Reader } from "./reader.ts";
import type { Sums } from "./sums.ts";

/** A file with fewer is done before progress would mean anything. */
export const ROWS_PER_REPORT = 50_000;

/** Any of these can give the field. Every file speaks of the other fields, if only by a blank. */
const ROLES_OF: Partial<Record<RowField, readonly Role[]>> = {
  email: ["email"],
  envelope: ["envelope"],
  account: ["account", "donor-number"],
  address: ["address"],
  phone: ["phone"],
  date: ["date", "month", "fundAmounts"],
  fund: ["fund", "fundAmounts"],
  note: ["note"],
  method: ["method", "check", "fundAmounts"],
  check: ["method", "check"],
  benefitCents: ["benefit", "deductible"],
  ownTaxTreatment: ["tax-treatment", "deductible"],
  feeCents: ["fee"],
};

function fieldsIn(line: FileLine): RowField[] {
  const hasTypes = line.recipe.words.some(({ use }) => use === "type of row");
  const implied: Partial<Record<RowField, unknown>> = {
    fund: line.context.fund,
    ownTaxTreatment: hasTypes,
  };
  return [...PAYER_FIELDS, ...ROW_FIELDS].filter(
    (field) => implied[field] || (ROLES_OF[field]?.some((role) => line.has(role)) ?? true),
  );
}

export interface SheetReading extends Omit<FileRows, "name"> {
  readonly sums: Sums;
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

function noticesOf(rows: readonly Row[], { notices, context: { currency } }: FileLine): string[] {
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
  return [...foreign, ...notices.all()];
}

export function readByRecipe(
  header: Header,
  recipe: Recipe,
  book: Pick<Context, "currency" | "timeZone">,
  options: ImportOptions,
): SheetReading {
  const { format } = header;
  const line = new FileLine(recipe, { ...book, format, fund: options.fund });
  const reader = new Reader(line, header, options);
  const { rows, sums } = reader;
  const named = recipe.hasNamesAbove ? withNamesAbove(recipe) : undefined;
  const filledIn = format === sheet ? withoutDittos(recipe) : undefined;
  stateTotalsAbove(header, sums);
  let [lines, invalid] = [0, 0];
  for (const written of dataRows(header, options.cells)) {
    line.written = written;
    reader.add(filledIn?.(named?.(written) ?? written) ?? written);
    if (rows.at(-1)?.verdict.outcome === "invalid" && ++invalid > IMPORT_LIMITS.invalidRows) {
      const first = rows.find(({ verdict }) => verdict.outcome === "invalid");
      throw pastLimit("invalidRows", `Line ${first?.line}: ${first?.verdict.reason}`);
    }
    // Node lets its heap grow to several times what is in use. This takes a sixth off the peak.
    if (++lines === ROWS_PER_REPORT) setFlagsFromString("--heap-growing-percent=25");
    if (lines % ROWS_PER_REPORT === 0) options.onProgress?.(`Read ${grouped(lines)} rows…`);
  }
  reader.finish();
  settleTakenBack(rows);
  addFees(rows, line.fees);
  return {
    rows,
    platform: format === sheet ? null : format,
    fields: fieldsIn(line),
    payers: line.payers,
    idsTellApart: headerKey(line.header("id") ?? "") !== "id",
    notices: [...noticesOf(rows, line), ...judgeRepeats(rows)],
    isAccount: recipe.isAccount,
    sums,
  };
}

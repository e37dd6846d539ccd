import { printable } from "../../base/text.ts";
import type { StoredField } from "../../book/fields/stored.ts";
import type { TaxTreatment } from "../../book/fields/treatment.ts";
import type { GiftRow } from "../../book/sources/rows.ts";
import { headerOf } from "../../export/headers.ts";
import { looksLikeAmount } from "../cells/amounts.ts";
import { methodOf } from "../cells/meanings.ts";
import type { Role } from "../recipe.ts";
import { GOT_BACK } from "../vocabulary/headers.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import type { Cells } from "./cells.ts";

const LONGEST_CHECK = 40;

/** In our own export, the role of a field that has no other. So a new field needs no code here. */
export function ownRole(header: string): Role {
  return `its ${header.toLowerCase()}`;
}

export function readFields(fields: readonly StoredField[], cells: Cells): object {
  const values: Record<string, unknown> = {};
  for (const field of fields) {
    const role = cells.interpret(headerOf(field), ownRole);
    const text = cells.text(role);
    if (text === "") continue;
    values[field.key] =
      field.kind === "amount"
        ? cells.cents(role)
        : field.read(text, field.name, cells.context.currency);
  }
  return values;
}

/** As in "Check #101". */
function readMethod(text: string): Pick<GiftRow, "method" | "check"> {
  const method = text === "" ? null : (methodOf(wordsOf(text).replace(/\d/, " $&")) ?? "other");
  return { method, check: method === "check" ? /\d+/.exec(text)?.[0] : undefined };
}

function amountIn(cells: Cells, role: Role): number | null {
  return looksLikeAmount(cells.text(role)) ? cells.cents(role) : null;
}

/** The value in the benefit's column, unless it says what goods or stock were worth. */
function statedBenefit(cells: Cells, isInKind: boolean): number | null {
  const isWorth = isInKind && !GOT_BACK.test(wordsOf(cells.header("benefit") ?? ""));
  return isWorth ? null : amountIn(cells, "benefit");
}

/** What the donor got back: as stated, or the part of an ordinary gift that is not deductible. */
function taxExtras(cells: Cells, cents: number, own?: TaxTreatment | null): Partial<GiftRow> {
  const stated = statedBenefit(cells, cents === 0 || own === "stock");
  if (stated)
    return { benefitCents: cents === 0 ? Math.abs(stated) : Math.max(0, Math.min(stated, cents)) };
  if (cents === 0 || (own ?? "deductible") !== "deductible") return {};
  const deductible = amountIn(cells, "deductible");
  if (cells.has("deductible") && deductible === null && !cells.has("benefit")) {
    cells.notices.add("No deductible amount is given, so nothing is taken off", cells.number);
  }
  // That none of it is deductible does not say that anything was received.
  if (deductible === 0) return { ownTaxTreatment: "not-deductible" };
  return deductible && deductible > 0 && deductible < cents
    ? { benefitCents: cents - deductible }
    : {};
}

export function giftExtras(
  cells: Cells,
  cents: number,
  own?: TaxTreatment | null,
): Partial<GiftRow> {
  const paid = cells.interpret(cells.text("method"), readMethod);
  // A check's column also holds "cash" or "n/a", for gifts that came another way.
  const written = printable(cells.text("check")).replace(/^# ?/, "");
  const check = (/[1-9]/.test(written) ? written : paid.check)?.slice(0, LONGEST_CHECK);
  const method =
    paid.method ?? (check ? "check" : readMethod(/^\p{L}{4}/u.test(written) ? written : "").method);
  return {
    ...(method && { method }),
    ...(check && method === "check" && { check }),
    ...taxExtras(cells, cents, own),
  };
}

/** The check that a row takes back: in its column, or as in the note "check 881 returned". */
export function checkNamedIn(cells: Cells): string | undefined {
  const named = /\b(?:check|cheque|chk|chq|ck)\b\D{0,5}(\d+)/i;
  const found = [cells.text("method"), cells.text("note")].map((text) => named.exec(text)?.[1]);
  return /[1-9]/.test(cells.text("check")) ? cells.text("check") : found.find(Boolean);
}

import { quote } from "../../base/text.ts";
import { meaningOf } from "../cells/meanings.ts";
import { among, whole, wordsOf } from "../cells/words.ts";
import { usualRoles } from "../columns/headers.ts";
import type { Sheet } from "../columns/roles.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { Doubt } from "./row.ts";
import { isRepeatedHeader } from "./shape.ts";

const NOT_OF_GIFTS = whole(
  "([a-z\\d]+ )?(expenses?|expenditures?|outgoings|spending|disbursements|withdrawals|ausgaben|depenses|gastos|uitgaven)( [a-z\\d]+)?",
  "(money|paid|payments) out|costs|bills|((open|unpaid|outstanding) )?pledge[sd]( (due|outstanding|not .*))?",
  "((gifts|donations) )?in kind( (gifts|donations))?",
);
const OF_GIFTS = among("receipts|offerings|donors|spenden|einnahmen");

/** Follows a sheet down through its parts, for one of expenses or pledges may lie below the gifts. */
export class Sections {
  /** What holds for each row of the part in hand. */
  doubt: Doubt | undefined;
  readonly #sheet: Sheet;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
  }

  /** What the row is, if it begins a part that may not be of gifts. */
  enter(row: GridRow): string | undefined {
    const texts = row.cells.map(textOf).filter(Boolean);
    const [title = ""] = texts;
    if (texts.length === 1) {
      const words = wordsOf(title);
      if (!NOT_OF_GIFTS.test(words)) {
        if (this.doubt && (meaningOf(words) === "gift" || OF_GIFTS.test(words)))
          this.doubt = undefined;
        return undefined;
      }
      const reason = `It is below the heading ${quote(title)}, so it may not be a gift of money.`;
      this.doubt = { reason, kind: `heading:${words}` };
      return "a heading, not a row";
    }
    if (!this.#isOtherHeader(row, texts)) return undefined;
    const reason = `It is in another table, whose columns are ${texts.map(quote).join(", ")}.`;
    this.doubt ??= { reason, kind: "table" };
    return "the header of another table";
  }

  #isOtherHeader(row: GridRow, texts: readonly string[]): boolean {
    const [amount = -1] = this.#sheet.columns.amount ?? [];
    if (!textOf(row.cells[amount]) || texts.some((text) => /\d/.test(text))) return false;
    const roles = usualRoles(texts);
    return roles.length > 1 && roles.includes("amount") && !isRepeatedHeader(this.#sheet, row);
  }
}

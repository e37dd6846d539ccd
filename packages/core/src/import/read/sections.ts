import { quote } from "../../base/text.ts";
import { doubt, type Verdict } from "../../book/sources/verdicts.ts";
import { usualRoles } from "../cells/headers.ts";
import { meaningOf } from "../cells/meanings.ts";
import { type GridRow, textOf } from "../grids/grid.ts";
import type { Recipe } from "../recipe.ts";
import { NOT_OF_GIFTS, OF_GIFTS } from "../vocabulary/cells.ts";
import { wordsOf } from "../vocabulary/patterns.ts";
import { isRepeatedHeader } from "./shape.ts";

/** Follows a sheet down through its parts, for one of expenses or pledges may lie below the gifts. */
export class Sections {
  /** What holds for each row of the current part. */
  doubt: Verdict | undefined;
  readonly #recipe: Recipe;

  constructor(recipe: Recipe) {
    this.#recipe = recipe;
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
      this.doubt = doubt(`heading:${words}`, reason);
      return "a heading, not a row";
    }
    if (!this.#isOtherHeader(row, texts)) return undefined;
    const reason = `It is in another table, whose columns are ${texts.map(quote).join(", ")}.`;
    this.doubt ??= doubt("table", reason);
    return "the header of another table";
  }

  #isOtherHeader(row: GridRow, texts: readonly string[]): boolean {
    const [amount = -1] = this.#recipe.columns.amount ?? [];
    if (!textOf(row.cells[amount]) || texts.some((text) => /\d/.test(text))) return false;
    const roles = usualRoles(texts);
    return roles.length > 1 && roles.includes("amount") && !isRepeatedHeader(this.#recipe, row);
  }
}

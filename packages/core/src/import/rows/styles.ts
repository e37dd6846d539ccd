import { quote } from "../../base/text.ts";
import { decimalShownBy } from "../cells/amounts.ts";
import { orderShownBy } from "../cells/dates.ts";
import type { Role, Sheet } from "../columns/roles.ts";
import { textOf } from "../grids/grid.ts";
import { DATE_ORDERS, type DateOrder, DECIMALS, type Decimal, Question } from "../options.ts";

const ZONES: Readonly<Record<DateOrder, RegExp>> = {
  mdy: /^((P|M|C|E|AK|H)[SD]T|America\/(Los_Angeles|Denver|Phoenix|Chicago|New_York))$/i,
  dmy: /^(GMT|BST|[WCE]ES?T|MES?Z|A[ECW][SD]T|NZ[SD]T|(Europe|Australia)\/.*)$/i,
};

export function orderOfZone(zone: string): DateOrder | undefined {
  return DATE_ORDERS.find((order) => ZONES[order].test(zone.normalize("NFKC").replace(/\.$/, "")));
}

/**
 * How some columns write their numbers or dates. Most cells show it themselves, so the file is
 * searched only for one that could go both ways, and only as far as the first proof.
 */
export class Style<Way extends string> {
  /** For each way that a cell has shown, the first such cell. */
  readonly #proofs = new Map<Way, string>();
  readonly #sheet: Sheet;
  readonly #columns: readonly number[];
  readonly #shownBy: (text: string) => Way | undefined;
  readonly chosen: Way | undefined;
  #isSearched = false;

  constructor(
    sheet: Sheet,
    roles: readonly Role[],
    shownBy: (text: string) => Way | undefined,
    chosen: Way | undefined,
  ) {
    this.#sheet = sheet;
    this.#columns = roles.flatMap((role) => sheet.columns[role] ?? []);
    this.#shownBy = shownBy;
    this.chosen = chosen;
  }

  isProved(way: Way): boolean {
    return this.#proofs.has(way);
  }

  /** The way to read this cell. Undefined if nothing in the file shows it. */
  of(text: string, line: number, isAmbiguous: boolean): Way | undefined {
    if (this.chosen) return this.chosen;
    const shown = this.#note(text, line);
    if (shown) return shown;
    if (isAmbiguous && this.#proofs.size === 0 && !this.#isSearched) this.#search();
    return [...this.#proofs.keys()][0];
  }

  /** The way that the file shows, and the first cell that does. */
  proof(): [Way, string] | undefined {
    return [...this.#proofs][0];
  }

  /** The cells that show two different ways, if any do. */
  conflict(): string | undefined {
    return this.#proofs.size > 1 ? [...this.#proofs.values()].join(", and ") : undefined;
  }

  #note(text: string, line: number): Way | undefined {
    const way = this.#shownBy(text);
    if (way && !this.#proofs.has(way)) this.#proofs.set(way, `line ${line} has ${quote(text)}`);
    return way;
  }

  #search(): void {
    this.#isSearched = true;
    const seen = new Set<string>();
    for (const { line, cells } of this.#sheet.dataRows()) {
      for (const column of this.#columns) {
        const cell = cells[column];
        if (typeof cell !== "string" || seen.has(cell)) continue;
        seen.add(cell);
        if (this.#note(textOf(cell), line)) return;
      }
    }
  }
}

export function decimalStyle(sheet: Sheet, chosen?: Decimal): Style<Decimal> {
  return new Style(sheet, ["amount", "refunded", "spent", "fundAmounts"], decimalShownBy, chosen);
}

export function orderStyle(sheet: Sheet, chosen?: DateOrder): Style<DateOrder> {
  return new Style(sheet, ["date", "refundDate"], orderShownBy, chosen);
}

export function askDecimal(proofs: string): Question {
  const reason = `The amounts are written two ways: ${proofs}. Is the decimal mark a point or a comma?`;
  return new Question(reason, "decimal", { option: "decimal", values: DECIMALS });
}

export function askOrder(cause: string): Question {
  const reason = `The dates ${cause}. Does the day or the month come first?`;
  return new Question(reason, "dateOrder", { option: "dateOrder", values: DATE_ORDERS });
}

export function askYear(line: number, text: string): Question {
  const reason = `The dates have no year: line ${line} has ${quote(text)}. Which year is it?`;
  return new Question(reason, "year", { option: "year", values: ["YEAR"] });
}

import { quote } from "../../base/text.ts";
import { decimalShownBy } from "../cells/amounts.ts";
import { orderShownBy } from "../cells/dates.ts";
import type { Sheet } from "../columns/roles.ts";
import {
  DATE_ORDERS,
  type DateOrder,
  DECIMALS,
  type Decimal,
  type ImportOptions,
  Question,
} from "../options.ts";

const ORDER_QUESTION = "Does the day or the month come first?";
const ORDERS = { option: "dateOrder", values: DATE_ORDERS };

const ZONES: Readonly<Record<DateOrder, RegExp>> = {
  mdy: /^((P|M|C|E|AK|H)[SD]T|America\/(Los_Angeles|Denver|Phoenix|Chicago|New_York))$/i,
  dmy: /^(GMT|BST|[WCE]ES?T|MES?Z|A[ECW][SD]T|NZ[SD]T|(Europe|Australia)\/.*)$/i,
};

function orderOfZone(zone: string): DateOrder | undefined {
  if (ZONES.mdy.test(zone)) return "mdy";
  return ZONES.dmy.test(zone) ? "dmy" : undefined;
}

/** For each style that some cell of these columns proves, the first such cell. */
function survey<Style>(
  sheet: Sheet,
  columns: readonly number[],
  shownBy: (text: string) => Style | undefined,
): Map<Style, string> {
  const proofs = new Map<Style, string>();
  const seen = new Set<string>();
  if (columns.length === 0) return proofs;
  for (const { line, cells } of sheet.dataRows()) {
    for (const column of columns) {
      const cell = cells[column];
      if (typeof cell !== "string" || seen.has(cell)) continue;
      seen.add(cell);
      const style = shownBy(cell.trim());
      if (style && !proofs.has(style)) proofs.set(style, `line ${line} has ${quote(cell)}`);
    }
  }
  return proofs;
}

/**
 * How the file writes numbers and dates, decided for whole columns. Each is looked into only
 * when a cell needs it, so a file of plain amounts and ISO dates is read just once.
 */
export class Styles {
  readonly #sheet: Sheet;
  #decimal: Decimal | undefined;
  #order: DateOrder | "unknown" | undefined;

  constructor(sheet: Sheet, { decimal, dateOrder }: ImportOptions) {
    this.#sheet = sheet;
    this.#decimal = decimal;
    this.#order = dateOrder;
  }

  /** Whether 12.50 can be taken as it stands. Should a later cell prove a comma, the survey asks. */
  allowsPoint(): boolean {
    return this.#decimal !== "comma";
  }

  decimal(): Decimal {
    this.#decimal ??= this.#findDecimal();
    return this.#decimal;
  }

  orderFor(text: string, line: number, ambiguous: boolean): DateOrder {
    this.#order ??= this.#findOrder();
    if (this.#order !== "unknown") return this.#order;
    if (!ambiguous) return "dmy";
    const doubt = `The dates can be read two ways: line ${line} has ${quote(text)}.`;
    throw new Question(`${doubt} ${ORDER_QUESTION}`, "dateOrder", ORDERS);
  }

  #findDecimal(): Decimal {
    const { amount = [], refunded = [] } = this.#sheet.columns;
    const proofs = survey(this.#sheet, [...amount, ...refunded], decimalShownBy);
    if (proofs.size < 2) return proofs.has("comma") ? "comma" : "point";
    const doubt = `The amounts are written two ways: ${[...proofs.values()].join(", and ")}.`;
    throw new Question(`${doubt} Is the decimal mark a point or a comma?`, "decimal", {
      option: "decimal",
      values: DECIMALS,
    });
  }

  #findOrder(): DateOrder | "unknown" {
    const { date = [], refundDate = [], zone = [] } = this.#sheet.columns;
    const proofs = survey(this.#sheet, [...date, ...refundDate], orderShownBy);
    if (proofs.size > 1) {
      const doubt = `The dates are written two ways: ${[...proofs.values()].join(", and ")}.`;
      throw new Question(`${doubt} ${ORDER_QUESTION}`, "dateOrder", ORDERS);
    }
    const [order, rival] = (
      proofs.size > 0 ? proofs : survey(this.#sheet, zone, orderOfZone)
    ).keys();
    return order && !rival ? order : "unknown";
  }
}

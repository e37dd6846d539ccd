import type { GiftMatch } from "../gifts/match.ts";
import { type Dated, type Span, spanOf } from "../matching/days.ts";
import type { StoredGift } from "../matching/stored.ts";
import { type Gift, type GiftRow, isOpen } from "../rows.ts";

/** What the rows that a file shares with the book show of the rows and gifts that are left over. */
export class Shared {
  /** From the first shared row's date to the last one's. */
  readonly span: Span | null;
  readonly #fileSpan: Span | null;
  readonly #lastLine: number;
  /** For each open row and each gift, the id of the shared gift that comes before it. */
  readonly #places = new Map<GiftRow | number, number>();

  constructor({ plan, foundOfBatch }: GiftMatch, gifts: readonly StoredGift[]) {
    const shared = plan.giftRows.filter(({ verdict }) => verdict.giftId);
    this.span = spanOf(shared);
    this.#fileSpan = plan.span;
    this.#lastLine = shared.at(-1)?.line ?? 0;
    let before = 0;
    for (const row of shared.length > 0 && gifts.length > 0 ? plan.file.rows : []) {
      before = row.verdict.giftId ?? before;
      if (row.kind === "gift" && isOpen(row)) this.#places.set(row, before);
    }
    const ids = shared.map(({ verdict }) => verdict.giftId ?? 0).sort((a, b) => a - b);
    let next = 0;
    for (const { id } of gifts.filter(({ batch }) => foundOfBatch.has(batch))) {
      while ((ids[next] ?? id) < id) next++;
      this.#places.set(id, ids[next - 1] ?? 0);
    }
  }

  /** Equal for a row that stands where a gift's row once stood. */
  placeOf(side: Gift): number | undefined {
    return this.#places.get("id" in side ? side.id : side);
  }

  /** Whether it comes after all the shared rows, where new rows are added. */
  isAtEnd({ line }: GiftRow): boolean {
    return line > this.#lastLine;
  }

  /** -1 for what lies before the file's days or the shared ones, 1 for after, and 0 for inside. */
  endOf(side: Dated): number {
    const span = "id" in side ? this.#fileSpan : this.span;
    if (!span || !side.date) return 0;
    return Number(side.date >= span.last) - Number(side.date <= span.first);
  }

  /** As in a download of the last three months, which loses gifts at one end and gains at the other. */
  areAtOppositeEnds(row: Dated, gift: Dated): boolean {
    return this.endOf(row) * this.endOf(gift) < 0;
  }
}

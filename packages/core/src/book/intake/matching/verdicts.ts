import { Flags } from "../../../base/groups.ts";
import type { RowOutcome } from "../booked.ts";
import type { DonorEntry, GiftEntry, MoneyEntry, RowNote } from "../entries.ts";

export type Answer = "take" | "leave";

/** What becomes of a row, and why. */
export interface Verdict extends Omit<RowNote, "line"> {
  readonly outcome: RowOutcome;
  /** The stored gift that it is, or that it may be. */
  readonly giftId?: number;
  /** Of its doubt. */
  readonly kind?: string;
  readonly lasting?: boolean;
  /** Whether it is a refund that, if left, waits for its gift and is not left out for good. */
  readonly waits?: boolean;
  readonly answer?: Answer;
}

/** A row that was skipped or refused before it could be read as anything. */
export interface Unread {
  readonly kind: "unread";
  readonly line: number;
}

export type Row = MoneyEntry | DonorEntry | Unread;

export const NEW: Verdict = { outcome: "new", reason: "" };

export function alreadyGift(giftId: number): Verdict {
  return { outcome: "already", reason: `it is gift #${giftId}`, giftId };
}

export function skipped(reason: string): Verdict {
  return { outcome: "skipped", reason };
}

export function doubt(kind: string, reason: string, giftId?: number): Verdict {
  return { outcome: "doubt", kind, reason, giftId };
}

export function tooEarly({ date }: { readonly date: string | null }): Verdict {
  return {
    outcome: "invalid",
    reason: `A refund cannot come before its gift, which is of ${date}.`,
  };
}

/** An import never removes a gift, but it can say that one has failed or was never any. */
export function stillCounts({ line }: Row, giftId: number): string {
  return `Line ${line} is skipped, but still counts as gift #${giftId}. If that is no gift, remove it.`;
}

/** A row that has no verdict yet is open, and one that never gets any is new. */
export class Verdicts {
  readonly #verdicts = new Map<Row, Verdict>();
  /** By line, the stored gift that it simply is. A million take 4 MB here, and 150 as verdicts. */
  readonly #giftIds: Int32Array;
  readonly #linesOfSeveral: Flags;

  constructor(gifts: readonly GiftEntry[]) {
    const lastLine = gifts.reduce((last, { line }) => Math.max(last, line), 0);
    const seen = new Flags(lastLine);
    this.#giftIds = new Int32Array(lastLine + 1);
    this.#linesOfSeveral = new Flags(lastLine);
    for (const { line } of gifts) (seen.has(line) ? this.#linesOfSeveral : seen).add(line);
  }

  of(row: Row): Verdict {
    const giftId = this.#giftIdOf(row);
    return this.#verdicts.get(row) ?? (giftId ? alreadyGift(giftId) : NEW);
  }

  outcomeOf(row: Row): RowOutcome {
    return this.#verdicts.get(row)?.outcome ?? (this.#giftIdOf(row) ? "already" : "new");
  }

  isOpen(row: Row): boolean {
    return !this.#giftIdOf(row) && !this.#verdicts.has(row);
  }

  set(row: Row, verdict: Verdict): void {
    this.#verdicts.set(row, verdict);
  }

  setGift(row: GiftEntry, giftId: number): void {
    if (this.#linesOfSeveral.has(row.line)) this.set(row, alreadyGift(giftId));
    else this.#giftIds[row.line] = giftId;
  }

  #giftIdOf(row: Row): number | undefined {
    return row.kind === "gift" ? this.#giftIds[row.line] : undefined;
  }
}

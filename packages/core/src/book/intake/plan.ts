import { formatMoney } from "../../donors/money.ts";
import { fundSpeller, treatmentsIn } from "../funds/find.ts";
import type { GiftFacts } from "../gifts/read.ts";
import { latestEntryId } from "../history/history.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftRecord } from "../types.ts";
import { Answers, type Request } from "./answers.ts";
import { Directory, type PlannedDonor } from "./donors/directory.ts";
import { type Span, spanOf } from "./matching/days.ts";
import { isOwnId } from "./matching/ids.ts";
import { Stored, type StoredGift, UNKNOWN_LAYOUT } from "./matching/stored.ts";
import { memoriesOf } from "./memories.ts";
import type { FileRows, Gift, GiftRow, RefundRow, Row } from "./rows.ts";

export interface PlannedRefund {
  readonly gift: Gift;
  readonly cents: number;
  readonly date: string | null;
  readonly ref: string | null;
  readonly feeCents?: number | null;
  readonly returned?: boolean;
  /** Whether its row named no gift, so that another of the donor's gifts may be the one. */
  readonly isGuessed?: boolean;
}

/** A gift that is to say what its row now says. */
export interface Update {
  readonly row: GiftRow;
  readonly before: GiftRecord;
  /** But for its donor, who may have no id yet. */
  readonly after: GiftFacts;
}

/** Money that still counts in the book, though the file no longer has it. */
export interface Gone {
  readonly giftId: number;
  readonly reason: string;
  readonly cents: number;
}

/** All that an import will do, as each step of matching fills it in. Making it writes nothing. */
export class Plan {
  readonly sql: Sql;
  readonly file: FileRows;
  readonly request: Request;
  /** The latest entry in the history. The plan holds only while that is the latest. */
  readonly basis: number;
  readonly directory: Directory;
  readonly stored: Stored;
  readonly answers: Answers;
  readonly spellFund: (fund: string) => string;
  readonly treatmentOf: ReturnType<typeof treatmentsIn>;
  /** From the file's first date to its last. */
  readonly span: Span | null;
  /** The file's rows of each kind. Those that it skips or doubts come last. */
  readonly giftRows: GiftRow[] = [];
  readonly refundRows: RefundRow[] = [];

  newDonors: PlannedDonor[] = [];
  /** Those in the book who have a row that counts. They may gain details and aliases. */
  knownDonors: PlannedDonor[] = [];
  newGifts: GiftRow[] = [];
  /** One refund in the file may be spread over several gifts. */
  readonly newRefunds: PlannedRefund[] = [];
  toKeepWaiting: RefundRow[] = [];
  /** What stored gifts and refunds lacked, and the rows that they were matched with have. */
  readonly filledIn: { table: string; id: number; columns: Record<string, string | number> }[] = [];
  /** Refunds that move to another gift, and those that wait no longer. */
  readonly deleted: { table: string; id: number }[] = [];
  readonly updates: Update[] = [];
  /** What the updates add to the total, with the refunds that are deleted to be replaced. */
  changedCents = 0;
  typedRefundCents = 0;
  /** The earlier imports of which this file is a later copy. */
  copyOf: ReadonlySet<number> = new Set();
  readonly gone: Gone[] = [];

  constructor(sql: Sql, file: FileRows, request: Request) {
    const hasOwnIds = file.payers.some(({ account }) => isOwnId(account));
    this.sql = sql;
    this.file = file;
    this.request = request;
    this.basis = latestEntryId(sql);
    this.directory = new Directory(sql, hasOwnIds);
    this.stored = new Stored(sql, this.directory);
    this.answers = new Answers(request, memoriesOf(sql));
    this.spellFund = fundSpeller(sql);
    this.treatmentOf = treatmentsIn(sql);
    this.span = spanOf(file.rows);
    for (const outcome of ["new", "skipped", "doubt"]) {
      for (const row of file.rows) {
        if (row.verdict.outcome !== outcome) continue;
        if (row.kind === "gift") this.giftRows.push(row);
        else if (row.kind === "refund") this.refundRows.push(row);
      }
    }
  }

  money(cents: number): string {
    return formatMoney(cents, this.request.currency);
  }

  tell(notice: string): void {
    this.file.notices.push(notice);
  }

  /** Whether an import of that layout may have been of a file like this one. */
  mayBeOwnLayout = (layout: string | null): boolean =>
    layout === this.request.layout || layout === UNKNOWN_LAYOUT;

  /** As in "gift #4 of $25.00 from Ahmed on 2025-03-14". */
  describe({ id, cents, inKind, donor, date }: StoredGift): string {
    const worth = inKind ? "goods" : this.money(cents);
    const from = donor?.details.name ?? "an anonymous donor";
    return `gift #${id} of ${worth} from ${from}${date ? ` on ${date}` : ", undated"}`;
  }

  /** An import never removes a gift, but it can say that one has failed or was never any. */
  tellStillCounts({ line, verdict }: Row, gift: StoredGift): void {
    const cents = gift.cents - gift.refunded;
    if (cents === 0) return;
    const why = verdict.reason.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");
    const reason = `Line ${line} still counts as ${this.describe(gift)}, but ${why}.`;
    this.gone.push({ giftId: gift.id, reason, cents });
    this.tell(reason);
  }
}

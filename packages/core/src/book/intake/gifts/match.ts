import { groupedBy } from "../../../base/groups.ts";
import { noteChange } from "../changes/differences.ts";
import { mayBeOneName } from "../donors/names.ts";
import { sortedBy } from "../matching/days.ts";
import { areTwoPayments, bareId, idRank, isPlatformId, isSheetId } from "../matching/ids.ts";
import { pair, type Rule } from "../matching/pair.ts";
import { type StoredGift, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import { type Gift, type GiftRow, idOf, isOpen, settle } from "../rows.ts";
import { alreadyGift, doubt, FAILED } from "../verdicts.ts";

export type GiftRule = Rule<GiftRow, StoredGift>;

/** Two sheets may both have a gift "2025-001", but not by chance a longer id. */
const SHORTEST_UNIQUE_ID = 10;

/** The amount. Goods have none, and are told apart by their description. */
export function worthOf({ cents, inKind }: Gift): string {
  return cents > 0 ? `${cents}` : (inKind ?? "").toLowerCase();
}

export function dayAndWorth(gift: Gift): string {
  return `${gift.date} ${worthOf(gift)}`;
}

export function checkOf({ check }: Pick<GiftRow, "check">): string {
  return check?.replace(/^[#0\s]+/, "") ?? "";
}

/** The anonymous count as one donor. Null for one who is new, and so has no gift to match. */
export function keyWithDonor({ donor }: Gift, rest: string | null): string | null {
  return rest === null || donor?.id === null ? null : [donor?.id, rest].join(" ");
}

/** Null for what is anonymous or undated. */
export function donorAndDay(gift: Gift): string | null {
  return gift.donor && keyWithDonor(gift, gift.date);
}

export function donorDayAndWorth(gift: Gift): string | null {
  return keyWithDonor(gift, dayAndWorth(gift));
}

/** Cash is no check, and neither comes by card or through a platform. */
export function arePaidApart(row: GiftRow, gift: StoredGift): boolean {
  const [first, second] = [row, gift].map(({ method, ref }) => {
    if (method === "cash" || method === "check") return method;
    return isPlatformId(ref) || (method && method !== "other") ? "electronic" : null;
  });
  return first !== null && second !== null && first !== second;
}

/** Whether more than an id says that they are one. A sheet's id alone proves nothing. */
export function agree(row: GiftRow, gift: StoredGift): boolean {
  if (dayAndWorth(row) !== dayAndWorth(gift)) return false;
  if (bareId(row.ref ?? "").length >= SHORTEST_UNIQUE_ID) return true;
  const [first, second] = [row.donor?.details.name, gift.donor?.details.name];
  return first && second ? mayBeOneName(first, second) : first === second;
}

/** The open rows in an order of their own, so that the file's order decides nothing. */
export function inOwnOrder(rows: readonly GiftRow[]): GiftRow[] {
  return sortedBy(rows.filter(isOpen), (row) =>
    [idRank(row), row.ref, row.check, row.fund, row.payer?.name].join(),
  );
}

/** What is known so far of which rows are which gifts, for the rules to ask and to add to. */
export class GiftMatch {
  readonly plan: Plan;
  /** The book's gifts of the file's days that no row is the exact double of. */
  leftovers: readonly StoredGift[] = [];
  /** The book's gifts that carry an id of the file's. */
  readonly byRef = new Map<string, StoredGift>();
  /** For each earlier import, how many of its gifts are surely in this file. */
  readonly foundOfBatch = new Map<number, number>();
  /** By gift's id, what it said before each of its corrections. */
  readonly formerGifts: ReadonlyMap<number, StoredGift[]>;
  /** The gift that a row in doubt may be. */
  readonly suspects = new Map<GiftRow, StoredGift>();
  /** Gifts whose rows have left a later copy of their sheet, unless another rule finds them. */
  missing: readonly StoredGift[] = [];
  /** Whether an id in the file is another gift's in the book, so that its ids prove nothing. */
  areIdsShifted = false;
  /** By id, the gifts that have a row. */
  readonly #claimed: boolean[] = [];

  constructor(plan: Plan) {
    this.plan = plan;
    this.formerGifts = groupedBy(plan.stored.formerGifts(), ({ id }) => id);
  }

  isFree = ({ id }: StoredGift): boolean => !this.#claimed[id];

  pair(rows: readonly GiftRow[], rules: readonly GiftRule[]): void {
    if (rows.length > 0) pair(rows.filter(isOpen), this.leftovers, rules, this.isFree);
  }

  /** A short number may count a sheet's rows or its donors, and another sheet starts again. */
  isCounter(ref: string): boolean {
    return this.plan.file.hasVagueIds || /^\d{1,3}$/.test(bareId(ref));
  }

  /** Whether the gift came in a file like this one, which writes dates and ids in the same way. */
  cameInLikeFile(row: GiftRow, gift: StoredGift): boolean {
    if (isPlatformId(row.ref) !== isPlatformId(gift.ref)) return false;
    return this.plan.mayBeOwnLayout(gift.layout);
  }

  /** False if their ids or their check numbers prove that they are two gifts. */
  mayBeOne = (row: GiftRow, gift: StoredGift): boolean => {
    const id = idOf(row);
    if (checkOf(row) && checkOf(gift) && checkOf(row) !== checkOf(gift)) return false;
    if (id === gift.ref) return true;
    if (!isSheetId(id) || !isSheetId(gift.ref)) return !areTwoPayments(id, gift.ref);
    const isNumberedAlike = gift.layout !== UNKNOWN_LAYOUT || id.length === gift.ref.length;
    return !isNumberedAlike || !this.cameInLikeFile(row, gift) || this.isCounter(id);
  };

  /** Stricter: two different ids from sheets leave a doubt, unless the sheet was numbered anew. */
  mayBeSure = (row: GiftRow, gift: StoredGift): boolean => {
    const id = idOf(row);
    if (!isSheetId(id) || !isSheetId(gift.ref)) return this.mayBeOne(row, gift);
    return id === gift.ref || (this.areIdsShifted && this.mayBeOne({ ...row, ref: null }, gift));
  };

  claim({ id }: StoredGift): void {
    this.#claimed[id] = true;
  }

  /** The row is the gift, though a detail such as its fund may differ. */
  settleAsKnown(row: GiftRow, gift: StoredGift): void {
    const { answers } = this.plan;
    const { outcome, kind, mayHaveFailed } = row.verdict;
    const isTaken = (): boolean => answers.wasTaken(row) || answers.forKind(row.verdict) === "take";
    const isSkipped = outcome === "skipped" && !isTaken();
    const isFromHere = this.plan.mayBeOwnLayout(gift.layout);
    this.claim(gift);
    if (isSkipped ? kind === FAILED || isFromHere : mayHaveFailed && !isTaken()) {
      this.plan.tellStillCounts(row, gift);
    }
    if (isSkipped) {
      settle(row, row.verdict);
      return;
    }
    // A sheet that lists a platform's gifts is no copy of that platform's download.
    if (isFromHere || !isPlatformId(gift.ref)) {
      this.foundOfBatch.set(gift.batch, (this.foundOfBatch.get(gift.batch) ?? 0) + 1);
    }
    settle(row, alreadyGift(gift.id));
    this.fillInFee(row, gift);
    noteChange(this.plan, row, gift, this.formerGifts.get(gift.id));
  }

  /** The same, where the gift may lack the row's id or check number. */
  settleAndFillIn = (row: GiftRow, gift: StoredGift): void => {
    this.settleAsKnown(row, gift);
    if (row.verdict.outcome !== "skipped") this.fillIn(row, gift);
  };

  /** The row says something else than the gift that it once was. */
  settleAsChanged(row: GiftRow, gift: StoredGift): void {
    this.claim(gift);
    settle(row, alreadyGift(gift.id));
    noteChange(this.plan, row, gift, this.formerGifts.get(gift.id), true);
  }

  /** Gives what a rule does with its pair: it puts the row in doubt, and says why. */
  suspect(kind: string, why: string): GiftRule["paired"] {
    return (row, gift) => {
      this.claim(gift);
      this.suspects.set(row, gift);
      settle(
        row,
        doubt(`match:${kind}`, `It may be ${this.plan.describe(gift)}, ${why}.`, gift.id),
      );
    };
  }

  /** Unless the gift has a fee, or had one that the treasurer cleared. */
  fillInFee({ feeCents }: GiftRow, gift: StoredGift): void {
    if (!feeCents || gift.feeCents) return;
    const former = this.formerGifts.get(gift.id) ?? [];
    const versions =
      former.length > 0 ? [...former, ...this.plan.stored.giftsById([gift.id]).values()] : [];
    if (versions.some((version) => version.feeCents)) return;
    this.plan.filledIn.push({ table: "gifts", id: gift.id, columns: { fee: feeCents } });
  }

  /** Gives a stored gift the id and the check number of its row, where it can use them. */
  fillIn(row: GiftRow, gift: StoredGift): void {
    const ref = idOf(row);
    const columns: Record<string, string> = {};
    // A platform's id is the one to keep, because its refunds go by it.
    const isBetter = gift.ref === null || (isPlatformId(ref) && !isPlatformId(gift.ref));
    if (ref !== null && isBetter && !this.byRef.has(ref)) columns.ref = ref;
    if (row.check && !gift.check && (gift.method ?? "check") === "check") {
      Object.assign(columns, { check_number: row.check, method: "check" });
    }
    if (Object.keys(columns).length > 0) {
      this.plan.filledIn.push({ table: "gifts", id: gift.id, columns });
    }
  }
}

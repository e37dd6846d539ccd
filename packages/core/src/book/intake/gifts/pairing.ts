import { Flags } from "../../../base/groups.ts";
import { daysLater } from "../../../donors/date.ts";
import { formatMoney } from "../../../donors/money.ts";
import type { GiftEntry } from "../entries.ts";
import { sortedBy } from "../matching/days.ts";
import { type Draft, donorOf, type Gift, idOf } from "../matching/draft.ts";
import { areTwoPayments, bareId, isPlatformId, isProvedOther, isSheetId } from "../matching/ids.ts";
import { Pool } from "../matching/pool.ts";
import { type StoredGift, UNKNOWN_LAYOUT } from "../matching/stored.ts";

/** How far a check's date may be from its deposit's. A weekly gift is further from the last. */
export const NEAR_DAYS = 5;
/** 0, -1, 1, -2, 2 and so on. */
const NEAR = Array.from({ length: NEAR_DAYS * 2 + 1 }, (_, at) => Math.ceil(at / 2) * (-1) ** at);
/** Many anonymous gifts are alike, so only a time zone's worth of difference means anything. */
const ANONYMOUS_DAYS = 1;

export type RowKey = (row: GiftEntry) => string | null;

/** One way to tell that a row and a stored gift belong together. */
export interface Rule<Candidate = StoredGift> {
  /** Their keys must be equal. A row may have several, the best first. Null matches nothing. */
  readonly rowKeys: readonly RowKey[];
  giftKey(gift: Candidate): string | null;
  fits(row: GiftEntry, gift: Candidate): boolean;
}

/** Goods have no amount, and are told apart by their description. */
export function worthOf({ cents, inKind }: Gift): string {
  return cents > 0 ? `${cents}` : (inKind ?? "").toLowerCase();
}

export function contentOf(gift: Gift): string {
  return `${gift.date} ${worthOf(gift)}`;
}

export function storedKey(gift: StoredGift, rest = contentOf(gift)): string {
  return `${gift.donorId ?? ""} ${rest}`;
}

/** The key that a row would have on each day near its own, the nearest first. */
export function onNearDays(keyOf: RowKey): RowKey[] {
  return NEAR.map((days) => (row) => {
    if (row.date === null || (row.payer === null && Math.abs(days) > ANONYMOUS_DAYS)) return null;
    return keyOf({ ...row, date: daysLater(row.date, days) });
  });
}

export function asFormerlyRead(row: GiftEntry): GiftEntry {
  const { date = row.date, cents = row.cents } = row.formerly ?? {};
  return { ...row, date, cents };
}

export function checkOf({ check }: Gift): string {
  return check?.replace(/^[#0\s]+/, "") ?? "";
}

/** Pairs the file's gifts with the book's, each at most once, whatever the order of the rows. */
export class Pairing {
  readonly draft: Draft;
  /** The stored gift that a row may be, for those in doubt. */
  readonly suspects = new Map<GiftEntry, StoredGift>();
  /** The book's gifts that carry an id of the file's. */
  byRef = new Map<string, StoredGift>();
  /** Stored gifts of the file's days that no row is the exact double of. */
  readonly leftovers: StoredGift[] = [];
  /** For each earlier import, how many of its gifts are surely in this file. */
  readonly foundOfBatch = new Map<number, number>();
  readonly #claimed: Flags;

  constructor(draft: Draft) {
    this.draft = draft;
    this.#claimed = new Flags(draft.stored.lastGiftId);
  }

  isFree = ({ id }: StoredGift): boolean => !this.#claimed.has(id);

  isOpen = (row: GiftEntry): boolean => this.draft.plan.verdicts.isOpen(row);

  /** "" for anonymous, and null for a donor who is not in the book. */
  donorKey({ payer }: GiftEntry): string | null {
    const donor = donorOf(this.draft.plan, payer);
    return donor ? (donor.id?.toString() ?? null) : "";
  }

  /** The donor's id with `rest`, as a key. */
  theirs(row: GiftEntry, rest: string): string | null {
    const donor = this.donorKey(row);
    return donor === null ? null : `${donor} ${rest}`;
  }

  /** A short number may count a sheet's rows or its donors, and another sheet starts again. */
  isCounter(ref: string): boolean {
    return this.draft.plan.entries.hasVagueIds || /^\d{1,3}$/.test(bareId(ref));
  }

  /** Whether the gift came in a file like this one, which writes dates and ids in the same way. */
  isOfThisKind(row: GiftEntry, gift: StoredGift): boolean {
    if (isPlatformId(row.ref) !== isPlatformId(gift.ref)) return false;
    return gift.layout === this.draft.plan.request.layout || gift.layout === UNKNOWN_LAYOUT;
  }

  /** Whether their ids or their check numbers prove that they are two gifts. */
  areTwo(row: GiftEntry, gift: StoredGift): boolean {
    const id = idOf(this.draft.plan, row);
    if (checkOf(row) && checkOf(gift) && checkOf(row) !== checkOf(gift)) return true;
    if (id === gift.ref) return false;
    if (!isSheetId(id) || !isSheetId(gift.ref)) return areTwoPayments(id, gift.ref);
    const isLikeItsOwn = gift.layout !== UNKNOWN_LAYOUT || id.length === gift.ref.length;
    return isLikeItsOwn && this.isOfThisKind(row, gift) && !this.isCounter(id);
  }

  claim(gift: StoredGift): void {
    this.#claimed.add(gift.id);
  }

  found({ batch }: StoredGift): void {
    this.foundOfBatch.set(batch, (this.foundOfBatch.get(batch) ?? 0) + 1);
  }

  /** Calls `paired` for each open row that the rule pairs with a free gift, and claims that gift. */
  pair<Candidate extends StoredGift>(
    rows: readonly GiftEntry[],
    gifts: readonly Candidate[],
    { rowKeys, giftKey, fits }: Rule<Candidate>,
    paired: (row: GiftEntry, gift: Candidate) => void,
  ): void {
    const free = gifts.filter(this.isFree);
    if (free.length === 0) return;
    // Rows with a platform's id go first, since fewer gifts can be theirs.
    for (const withIds of [true, false]) {
      const open = rows.filter((row) => isPlatformId(row.ref) === withIds && this.isOpen(row));
      if (open.length === 0) continue;
      const isPossible = (gift: Candidate): boolean => !withIds || !isProvedOther(gift.ref);
      const pool = new Pool(free.filter(this.isFree).filter(isPossible), giftKey);
      for (const keyOf of rowKeys) {
        for (const row of open.filter(this.isOpen)) {
          const gift = pool.take(keyOf(row), (each) => this.isFree(each) && fits(row, each));
          if (!gift) continue;
          this.claim(gift);
          paired(row, gift);
        }
      }
    }
  }

  /** As in "gift #4 of $25.00 from Ahmed on 2025-03-14". */
  describe({ id, cents, inKind, donorId, date }: StoredGift): string {
    const { directory, plan } = this.draft;
    const worth = inKind ? "goods" : formatMoney(cents, plan.request.currency);
    const from = directory.byId(donorId)?.details.name ?? "an anonymous donor";
    return `gift #${id} of ${worth} from ${from}${date ? ` on ${date}` : ", undated"}`;
  }

  /** The open rows in an order that is their own, and not the file's. */
  inOwnOrder(rows: readonly GiftEntry[]): GiftEntry[] {
    const { payers } = this.draft.plan.entries;
    return sortedBy(rows.filter(this.isOpen), ({ ref, check, fund, payer }) =>
      [ref, check, fund, payers[payer ?? -1]?.name].join(),
    );
  }

  /** Gives a stored gift the id and the check number of its row, where it can use them. */
  fillIn(row: GiftEntry, gift: StoredGift): void {
    const { plan } = this.draft;
    const ref = idOf(plan, row);
    const columns: Record<string, string> = {};
    // A platform's id is the one to keep, because its refunds go by it.
    const isBetter = gift.ref === null || (isPlatformId(ref) && !isPlatformId(gift.ref));
    if (ref !== null && isBetter && !this.byRef.has(ref)) columns.ref = ref;
    if (row.check && !gift.check && (gift.method ?? "check") === "check") {
      Object.assign(columns, { check_number: row.check, method: "check" });
    }
    if (Object.keys(columns).length > 0) {
      plan.filledIn.push({ table: "gifts", id: gift.id, columns });
    }
  }
}

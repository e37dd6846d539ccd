import { groupedBy } from "../../../base/groups.ts";
import type { PlannedDonor } from "../donors/directory.ts";
import type { Dated } from "../matching/days.ts";
import { GUESSED_PREFIX, isPlatformId } from "../matching/ids.ts";
import { type StoredRefund, UNKNOWN_LAYOUT } from "../matching/stored.ts";
import type { Plan } from "../plan.ts";
import type { Gift, GiftRow, RefundRow } from "../rows.ts";
import { REMOVED } from "../verdicts.ts";

/** What a gift's own row shows as given back, as Stripe's do. It is a sum, which only ever grows. */
export interface ShownRefund {
  readonly row: GiftRow;
  readonly gift: Gift;
  readonly cents: number;
  date: string | null;
}

/** One donor's money, in the book and in the file. A refund is matched and placed within it. */
export class DonorAccount {
  readonly donor: PlannedDonor | null;
  readonly gifts = new Set<Gift>();
  /** Those of the gifts that the file has a row for. */
  readonly giftsInFile = new Set<Gift>();
  /** Gifts that the treasurer has removed or left out, and that a refund may be of. */
  readonly dropped: (Dated & { readonly cents: number })[] = [];
  readonly rows: RefundRow[] = [];
  readonly shown: ShownRefund[] = [];
  /** The book's refunds, with those of gifts that have been moved to someone else since. */
  refunds: StoredRefund[] = [];
  /** The book's refunds to donors who may be the same one. */
  lookalikeRefunds: StoredRefund[] = [];

  constructor(donor: PlannedDonor | null) {
    this.donor = donor;
  }
}

export type Accounts = Map<PlannedDonor | null, DonorAccount>;

export function accountOf(accounts: Accounts, { donor }: Gift | RefundRow): DonorAccount {
  const account = accounts.get(donor) ?? new DonorAccount(donor);
  accounts.set(donor, account);
  return account;
}

export function isFree({ isClaimed }: StoredRefund): boolean {
  return !isClaimed;
}

/** Whether it came as a row below zero, so that its gift was a guess. */
export function isGuessed({ ref, layout, gift }: StoredRefund): boolean {
  if (ref !== null) return ref.startsWith(GUESSED_PREFIX);
  return layout === UNKNOWN_LAYOUT && !isPlatformId(gift.ref);
}

/** Whether it was guessed or typed, and so may be of another gift than the one that it is on. */
export function mayMove(refund: StoredRefund): boolean {
  return isGuessed(refund) || (refund.layout === null && !isPlatformId(refund.ref));
}

export function describeRefund(
  plan: Plan,
  { cents, date, gift }: Pick<StoredRefund, "cents" | "date" | "gift">,
): string {
  return `the refund of ${plan.money(cents)}${date ? ` on ${date}` : ""} that gift #${gift.id} has`;
}

/** The gift that each row is, or may be. Those that are left out have none. */
export function giftsOfRows({ stored }: Plan, rows: readonly GiftRow[]): Map<GiftRow, Gift> {
  const inBook = stored.giftsById(rows.flatMap(({ verdict }) => verdict.giftId ?? []));
  const gifts = new Map<GiftRow, Gift>();
  for (const row of rows) {
    const { giftId, outcome } = row.verdict;
    if (giftId) gifts.set(row, inBook.get(giftId) as Gift);
    else if (outcome === "new" || outcome === "doubt") gifts.set(row, row);
  }
  return gifts;
}

/** Gives each account its gifts, and the refunds that the book has of them. */
export function fillAccounts(plan: Plan, accounts: Accounts, all: readonly StoredRefund[]): void {
  const { stored, directory, giftRows } = plan;
  for (const gift of stored.giftsOf(accounts.keys())) accountOf(accounts, gift).gifts.add(gift);
  const rows = giftRows.filter(({ donor }) => accounts.has(donor));
  for (const [row, gift] of giftsOfRows(plan, rows)) {
    accountOf(accounts, row).gifts.add(gift);
    accountOf(accounts, row).giftsInFile.add(gift);
  }
  for (const row of rows) {
    const isLeft = row.verdict.answer === "leave" && !row.verdict.giftId;
    if (isLeft || row.verdict.kind === REMOVED) accountOf(accounts, row).dropped.push(row);
  }
  for (const gift of stored.removed().filter(({ kind, layout }) => kind === "gift" && layout)) {
    accounts.get(directory.byId(gift.donorId))?.dropped.push(gift);
  }
  if (all.length === 0) return;
  const ofGift = groupedBy(all, ({ gift }) => gift.id);
  const ofDonor = groupedBy(all, ({ gift }) => gift.donor);
  const formerGifts = stored.formerGifts().filter(({ removedDonor }) => removedDonor === null);
  const updated = plan.updates.map(({ before }) => ({
    id: before.id,
    donor: directory.byId(before.donorId),
  }));
  const onceTheirs = groupedBy([...formerGifts, ...updated], ({ donor }) => donor);
  for (const [donor, account] of accounts) {
    const gifts = [...account.gifts, ...(onceTheirs.get(donor) ?? [])];
    const ids = new Set(gifts.flatMap((gift) => ("id" in gift ? gift.id : [])));
    account.refunds = [...ids].flatMap((id) => ofGift.get(id) ?? []).sort((a, b) => a.id - b.id);
    const lookalikes = donor ? directory.lookalikes(donor) : [];
    account.lookalikeRefunds = lookalikes.flatMap((other) => ofDonor.get(other) ?? []);
  }
}

import { quote } from "../../base/text.ts";
import { formatMoney } from "../../donors/money.ts";
import { findDonor } from "../donors/find.ts";
import { standings } from "../donors/standing.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { DonorRecord, GiftRecord, Outcome } from "../types.ts";

/** Null for an anonymous gift. */
export function donorOf(sql: Sql, { donorId }: { donorId: number | null }): DonorRecord | null {
  return donorId === null ? null : findDonor(sql, donorId);
}

/** As in "gift #4 of $25.00 from Ahmed on 2025-03-14". */
export function describeGift(gift: GiftRecord, currency: string): string {
  const what = gift.inKind
    ? `${quote(gift.inKind)} in kind`
    : formatMoney(gift.amountCents, currency);
  const from = gift.donorName ?? "an anonymous donor";
  const when = gift.date ? ` on ${gift.date}` : ", undated";
  return `gift #${gift.id} of ${what} from ${from}${when}`;
}

/** `donor` is as they stood before the change. */
export function outcomeFor(
  sql: Sql,
  opening: string,
  gift: GiftRecord,
  donor: DonorRecord | null,
  remarks: readonly string[] = [],
): Outcome {
  return {
    summary: `${opening} ${describeGift(gift, getSettings(sql).currency)}.`,
    details: [...remarks, ...standings(sql, donor)],
    donorId: gift.donorId,
    giftId: gift.id,
  };
}

/** What happens to a check happens to all of it, also where it was split between funds. */
export function otherPartsWarnings(sql: Sql, gift: GiftRecord, advice: string): string[] {
  const parts = `gifts WHERE donor_id = ? AND check_number = ? AND deposit IS ? AND date IS ?
    AND id != ? AND cents > refunded`;
  return sql
    .tuples<[number]>("id", parts, gift.donorId, gift.check, gift.deposit, gift.date, gift.id)
    .map(
      ([other]) => `Warning: gift #${other} has the same check. If it is a part of it, ${advice}.`,
    );
}

import { listed, quote } from "../../base/text.ts";
import { formatMoney } from "../../values/money.ts";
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

/** `donor` is as they stood before the change. `parts` are the rest of its check, changed alike. */
export function outcomeFor(
  sql: Sql,
  opening: string,
  gift: GiftRecord,
  donor: DonorRecord | null,
  remarks: readonly string[] = [],
  parts: readonly GiftRecord[] = [],
): Outcome {
  const { currency } = getSettings(sql);
  const others = parts.map(
    (part) => `gift #${part.id} of ${formatMoney(part.amountCents, currency)}`,
  );
  const whole = parts.reduce((sum, { amountCents }) => sum + amountCents, gift.amountCents);
  const rest = ` That goes for all of check ${gift.check}, of ${formatMoney(whole, currency)}, and so for ${listed(others, "and")} too.`;
  return {
    summary: `${opening} ${describeGift(gift, currency)}.${parts.length > 0 ? rest : ""}`,
    details: [...remarks, ...standings(sql, donor)],
    donorId: gift.donorId,
    giftId: gift.id,
  };
}

import { distanceToNext } from "../book/donors/standing.ts";
import { DONOR_FIELDS } from "../book/fields/donor.ts";
import { GIFT_FIELDS } from "../book/fields/gift.ts";
import { type StoredField, storedValue, typedValue } from "../book/fields/stored.ts";
import { TREATMENT_LABELS } from "../book/fields/treatment.ts";
import { returnedCents } from "../book/gifts/refunds.ts";
import { deductibleCents } from "../book/gifts/rules.ts";
import { claimsDeduction, SETTING_FIELDS, type Settings } from "../book/settings.ts";
import type { DonorRecord, GiftRecord } from "../book/types.ts";
import { withCityLine } from "../values/address.ts";
import { formatMoney } from "../values/money.ts";
import type { Fact } from "./table.ts";

function present(facts: Readonly<Record<string, string | null>>): Fact[] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? [{ label, value }] : []));
}

function labelled(
  fields: readonly StoredField[],
  record: object,
  currency: string,
): Record<string, string> {
  const shown = fields.map((field) => {
    const value = storedValue(field, record);
    if (value && field.kind === "amount")
      return [field.label, formatMoney(Number(value), currency)];
    const option = field.options?.find((candidate) => candidate.value === `${value}`);
    return [field.label, option?.label ?? typedValue(field, record)];
  });
  return Object.fromEntries(shown);
}

export function donorFacts(donor: DonorRecord, currency: string): Fact[] {
  return present({
    Donor: `#${donor.id}, ${donor.organization ? "an organization" : "a person"}`,
    Total: formatMoney(donor.totalCents, currency),
    Rating: `${donor.rating}. ${distanceToNext(donor.totalCents, currency)}`,
    ...labelled(DONOR_FIELDS.all, donor, currency),
    Address: donor.address && withCityLine(donor.address),
  });
}

export function giftFacts(gift: GiftRecord, settings: Settings): Fact[] {
  const { currency } = settings;
  const returned = returnedCents(gift);
  const refunded = gift.refundedCents - returned;
  const isOrdinary = gift.taxTreatment === "deductible";
  return present({
    From: gift.donorName ?? "(anonymous)",
    Amount: gift.inKind ? null : formatMoney(gift.amountCents, currency),
    Refunded: refunded > 0 ? formatMoney(refunded, currency) : null,
    "Returned by the bank": returned > 0 ? formatMoney(returned, currency) : null,
    Date: gift.date ?? "undated",
    ...labelled(GIFT_FIELDS.all, gift, currency),
    ...(!gift.ownTaxTreatment && {
      "Tax treatment": isOrdinary ? null : `${TREATMENT_LABELS[gift.taxTreatment]}, as its fund`,
    }),
    "From the file": gift.source,
    Deductible:
      gift.benefitCents > 0 && isOrdinary && !gift.inKind && claimsDeduction(settings)
        ? formatMoney(
            deductibleCents(gift.amountCents - gift.refundedCents, gift.benefitCents),
            currency,
          )
        : null,
  });
}

export function settingsFacts(settings: Settings, path: string): Fact[] {
  return present({
    ...Object.fromEntries(
      Object.entries(labelled(SETTING_FIELDS.all, settings, "")).map(([label, value]) => [
        label,
        value || "(not set)",
      ]),
    ),
    "The book's file": path,
  });
}

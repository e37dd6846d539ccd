import { DONOR_FIELDS } from "./fields/donor.ts";
import { GIFT_FIELDS } from "./fields/gift.ts";
import type { StoredField } from "./fields/stored.ts";
import { SETTING_FIELDS } from "./settings.ts";

const namesOf = (fields: readonly StoredField[]): string[] => fields.map(({ name }) => name);

const PAGING = ["limit", "offset"];
const PERIOD = ["year", "fiscalYear", "from", "to"];
const SCOPE = [...PERIOD, "fund"];

/** What each kind of argument to a `Book` may hold. */
export const OPTIONS = {
  book: ["waitMs", "onUpgrade"],
  paging: PAGING,
  period: PERIOD,
  scope: SCOPE,
  donors: [...SCOPE, ...PAGING, "search", "rating", "lapsed", "lapsedInPeriod", "atLeast", "sort"],
  gifts: [...SCOPE, ...PAGING, "donorId", "method", "taxTreatment", "deposit", "search", "sort"],
  deposits: [...PERIOD, ...PAGING],
  donor: ["name", "organization", ...namesOf(DONOR_FIELDS.all)],
  gift: ["donor", "newDonor", "amount", "date", ...namesOf(GIFT_FIELDS.all)],
  manyGifts: ["fund", "date", "deposit", "taxTreatment", "anonymous"],
  refund: ["amount", "date", "returned"],
  deposit: ["name", "date", "expect", "fund", "giftsToo"],
  settings: namesOf(SETTING_FIELDS.all),
} as const;

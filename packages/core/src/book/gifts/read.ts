import { Refusal } from "../../base/refusal.ts";
import { futureWarning, readDate, today } from "../../donors/date.ts";
import { formatMoney, readCentsAboveZero } from "../../donors/money.ts";
import { folded } from "../../donors/name.ts";
import { findDonor } from "../donors/find.ts";
import { GIFT_FIELDS, type GiftDetails } from "../fields/gift.ts";
import { Funds } from "../funds/find.ts";
import { getSettings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftInput, GiftRecord } from "../types.ts";
import { checkGift, deductibleCents } from "./rules.ts";

export type GiftFacts = Pick<GiftRecord, "donorId" | "amountCents" | "date"> & GiftDetails;

export interface TypedGift {
  readonly gift: GiftFacts;
  /** What the treasurer should know about what they typed. */
  readonly remarks: readonly string[];
}

function readDetails(
  input: Partial<GiftInput>,
  before: GiftRecord | undefined,
  currency: string,
): GiftDetails {
  const details = GIFT_FIELDS.read(input, before, currency);
  // A check number that is new makes it a check, unless the method is given too.
  const isNewCheck = details.check !== null && !before?.check && !input.method;
  const method = isNewCheck && (details.method ?? "cash") === "cash" ? "check" : details.method;
  if (details.benefitCents || !details.benefitNote) return { ...details, method };
  // Clearing the value clears its description. A statement needs both or neither.
  if (details.benefitNote === before?.benefitNote) {
    return { ...details, method, benefitNote: before.benefitCents ? null : details.benefitNote };
  }
  throw new Refusal("Say what that was worth too. A statement must estimate its value.", "benefit");
}

function readAmount(
  input: Partial<GiftInput>,
  isInKind: boolean,
  before: GiftRecord | undefined,
  currency: string,
): number {
  const { amount } = input;
  if (isInKind && !amount?.trim()) return 0;
  if (amount === undefined && before?.amountCents) return before.amountCents;
  return readCentsAboveZero(amount ?? "", currency);
}

/** The fund under its own spelling, and what there is to say about that. */
function readFund(sql: Sql, typed: string): [fund: string, ...remarks: string[]] {
  const funds = new Funds(sql);
  const fund = funds.spelling(typed);
  if (folded(fund) !== folded(typed)) return [fund, `The fund ${typed} is now called ${fund}.`];
  return funds.named(fund) ? [fund] : [fund, `${fund} is a new fund.`];
}

function benefitRemark(
  { amountCents, benefitCents, benefitNote }: GiftFacts,
  currency: string,
): string {
  const money = (cents: number): string => formatMoney(cents, currency);
  const deductible = money(deductibleCents(amountCents, benefitCents));
  const advice = benefitNote
    ? ""
    : " A statement should also say what that was: add it to the gift.";
  return `${deductible} is deductible, after ${money(benefitCents)} received in return.${advice}`;
}

function repeatedCheck(sql: Sql, { donorId, check }: GiftFacts): string[] {
  const query = "SELECT id FROM gifts WHERE donor_id = ? AND check_number = ? LIMIT 1";
  const earlier = sql.number(query, donorId, check);
  return earlier
    ? [`Warning: gift #${earlier} is from the same donor, with the same check number.`]
    : [];
}

/** What the input leaves out stays as it was `before`. */
export function readGift(sql: Sql, input: Partial<GiftInput>, before?: GiftRecord): TypedGift {
  const { currency } = getSettings(sql);
  const { donor = before?.donorId ?? null, date = before ? before.date : today() } = input;
  const donorId = donor === null ? null : findDonor(sql, donor).id;
  const amountCents = readAmount(
    input,
    Boolean((input.inKind ?? before?.inKind)?.trim()),
    before,
    currency,
  );
  const day = date === null ? null : readDate(date);
  const details = readDetails(input, before, currency);
  checkGift(amountCents, details);

  const isNewFund = details.fund && details.fund !== before?.fund;
  const [fund, ...remarks]: [string | null, ...string[]] = isNewFund
    ? readFund(sql, details.fund)
    : [details.fund];
  const gift = { ...details, donorId, amountCents, date: day, fund };
  if (gift.check !== before?.check) remarks.unshift(...repeatedCheck(sql, gift));
  if (day !== before?.date) remarks.unshift(...futureWarning(day));
  if (gift.benefitCents && gift.benefitCents !== before?.benefitCents)
    remarks.push(benefitRemark(gift, currency));
  return { gift, remarks };
}

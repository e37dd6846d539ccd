import { Refusal } from "../../base/refusal.ts";
import { futureWarning, readDate, today } from "../../values/date.ts";
import { formatMoney, readCentsAboveZero } from "../../values/money.ts";
import { folded } from "../../values/name.ts";
import { envelopeAdvice, findDonor, holderOf } from "../donors/find.ts";
import { moneyIn } from "../donors/standing.ts";
import { GIFT_FIELDS, type GiftDetails, METHODS } from "../fields/gift.ts";
import { type TaxTreatment, TREATMENT_LABELS } from "../fields/treatment.ts";
import { Funds, treatmentsIn } from "../funds/find.ts";
import { claimsDeduction, getSettings, type Settings } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { GiftInput, GiftRecord } from "../types.ts";
import { selectGifts } from "./find.ts";
import { returnedCents } from "./refunds.ts";
import { checkGift, deductibleCents } from "./rules.ts";

export type GiftFacts = Pick<GiftRecord, "donorId" | "amountCents" | "date"> & GiftDetails;

export interface TypedGift {
  readonly gift: GiftFacts;
  /** What the treasurer should know about what they typed. */
  readonly remarks: readonly string[];
}

/** A check number that is new makes it a check. Clearing one makes it cash again, in a deposit. */
function methodOf({ method, check, deposit }: GiftDetails, before?: GiftRecord): string | null {
  if (check && !before?.check && (method ?? "cash") === "cash") return "check";
  if (!check && before?.check && method === "check") return deposit ? "cash" : null;
  return method;
}

function readDetails(
  input: Partial<GiftInput>,
  before: GiftRecord | undefined,
  currency: string,
): GiftDetails {
  const typedMethod = METHODS.find((word) => word === input.check?.trim().toLowerCase());
  const meant = typedMethod ? { ...input, check: "", method: typedMethod } : input;
  const details = GIFT_FIELDS.read(meant, before, currency);
  const method = meant.method ? details.method : methodOf(details, before);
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
  settings: Settings,
): string {
  const money = (cents: number): string => formatMoney(cents, settings.currency);
  const counts = claimsDeduction(settings) ? "is deductible" : "is left";
  const deductible = money(deductibleCents(amountCents, benefitCents));
  const advice = benefitNote
    ? ""
    : " A statement should also say what that was: add it to the gift.";
  return `${deductible} ${counts}, after ${money(benefitCents)} received in return.${advice}`;
}

/** One check may be split between funds, as gifts of one day or one deposit. */
function repeatedCheck(sql: Sql, gift: GiftFacts, ownId = 0): string[] {
  const earlier = selectGifts(
    sql,
    "WHERE donor_id = ? AND check_number = ? AND id != ?",
    gift.donorId,
    gift.check,
    ownId,
  );
  const isPart = ({ fund, date, deposit }: GiftRecord): boolean =>
    fund !== gift.fund && (date === gift.date || (deposit !== null && deposit === gift.deposit));
  const returned = earlier.find((other) => returnedCents(other) > 0);
  const standing = earlier.filter((other) => returnedCents(other) === 0);
  if (returned && standing.length === 0)
    return [`The bank returned this check before, as gift #${returned.id}. Now it counts again.`];
  const twin = standing.find((other) => !isPart(other));
  if (twin)
    return [`Warning: gift #${twin.id} is from the same donor, with the same check number.`];
  const whole = standing.reduce((sum, { amountCents }) => sum + amountCents, gift.amountCents);
  return standing.length > 0
    ? [`Check ${gift.check} is split between funds, and comes to ${moneyIn(sql, whole)}.`]
    : [];
}

function treatmentRemark({ note, inKind }: GiftFacts, treatment: TaxTreatment): string {
  const isUnnamed = treatment === "stock" && !note && !inKind;
  const advice = isUnnamed
    ? " Say in its note which shares they were: the statement needs that."
    : "";
  return `Its tax treatment is "${TREATMENT_LABELS[treatment]}".${advice}`;
}

/** For a number that was taken as an id, and may have been meant as an envelope. */
function idWarning(sql: Sql, typed: GiftInput["donor"], donorId: number | null): string[] {
  const holder = typeof typed === "string" && /^\d+$/.test(typed) && holderOf(sql, typed);
  if (!holder || holder.id === donorId) return [];
  return [`Warning: ${typed} is taken as an id. ${envelopeAdvice(holder, typed)}`];
}

/** What the input leaves out stays as it was `before`. */
export function readGift(sql: Sql, input: Partial<GiftInput>, before?: GiftRecord): TypedGift {
  const settings = getSettings(sql);
  const { currency, dateOrder } = settings;
  const { donor = before?.donorId ?? null, date = before ? before.date : today() } = input;
  const donorId = donor === null ? null : findDonor(sql, donor).id;
  const amountCents = readAmount(
    input,
    Boolean((input.inKind ?? before?.inKind)?.trim()),
    before,
    currency,
  );
  const day = date === null ? null : readDate(date, "date", dateOrder);
  const details = readDetails(input, before, currency);
  if ((input.fee ?? input.amount) !== undefined && details.feeCents > amountCents) {
    throw new Refusal("The fee is more than the amount. Give the amount before the fee.", "fee");
  }

  const isNewFund = details.fund && details.fund !== before?.fund;
  const [fund, ...remarks]: [string | null, ...string[]] = isNewFund
    ? readFund(sql, details.fund)
    : [details.fund];
  const gift = { ...details, donorId, amountCents, date: day, fund };
  const treatment = treatmentsIn(sql)(fund, gift.ownTaxTreatment);
  checkGift(amountCents, gift, treatment);
  if (treatment !== (before?.taxTreatment ?? "deductible"))
    remarks.push(treatmentRemark(gift, treatment));
  if (gift.check !== before?.check) remarks.unshift(...repeatedCheck(sql, gift, before?.id));
  if (day !== before?.date) remarks.unshift(...futureWarning(day));
  const isNewBenefit = gift.benefitCents && gift.benefitCents !== before?.benefitCents;
  if (isNewBenefit && amountCents > 0 && treatment === "deductible")
    remarks.push(benefitRemark(gift, settings));
  return { gift, remarks: [...idWarning(sql, donor, donorId), ...remarks] };
}

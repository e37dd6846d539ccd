import { formatMoney } from "../../donors/money.ts";
import { deductibleCents } from "../gifts/rules.ts";
import type { StatedGift } from "../reports/statements.ts";
import { type Settings, WORDINGS } from "../settings.ts";

// What a statement says of goods and services follows from the donor's own gifts.

export function boughtSomething({ benefit, benefitNote }: StatedGift): boolean {
  return benefit > 0 || benefitNote !== null;
}

const FOR_OTHER_GIFTS: Readonly<Record<string, string>> = {
  [WORDINGS.standard]: "For your other gifts you received nothing in return.",
  [WORDINGS.religious]: "For your other gifts you received only intangible religious benefits.",
};

const ABOUT_RETURNS = /goods|services|benefit|in return|in exchange|deductible/i;

/** The text in the settings speaks of "these gifts", which would be false beside a dinner. */
function besideBenefits(text: string, hasOtherGifts: boolean): string[] {
  const sentences = text.split(/(?<=\.)\s+/);
  const claims = sentences.filter((sentence) => ABOUT_RETURNS.test(sentence)).join(" ");
  const rest = sentences.filter((sentence) => !ABOUT_RETURNS.test(sentence)).join(" ");
  if (!hasOtherGifts || claims === "") return [rest];
  return [FOR_OTHER_GIFTS[claims] ?? `As for your other gifts: ${claims}`, rest];
}

function aboutBenefits(gifts: readonly StatedGift[], currency: string): string {
  const bought = gifts.filter(boughtSomething);
  const sum = (of: (gift: StatedGift) => number): string =>
    formatMoney(
      gifts.reduce((total, gift) => total + of(gift), 0),
      currency,
    );
  const payments = bought.length > 1 ? "the payments" : "the payment";
  const received = `In return for ${payments} so marked, you received the goods or services described above.`;
  const rule =
    "Only the amount by which a payment exceeds the value received for it is deductible for federal income tax purposes";
  // With a value missing, any sum would be a guess.
  if (bought.some(({ benefit }) => benefit === 0)) return `${received} ${rule}.`;
  const deductible = sum(({ net, benefit }) => deductibleCents(net, benefit));
  return `${received} Our good-faith estimate of their value is ${sum(({ benefit }) => benefit)}. ${rule}, which leaves ${deductible} in all.`;
}

export function sentencesOn(
  gifts: readonly StatedGift[],
  { statementText, currency }: Settings,
): string[] {
  const inKind = "A gift in kind is described and given no value here: valuing it is up to you.";
  const sentences = gifts.some(boughtSomething)
    ? [
        aboutBenefits(gifts, currency),
        ...besideBenefits(statementText, !gifts.every(boughtSomething)),
      ]
    : [statementText];
  return [...sentences, gifts.some((gift) => gift.inKind) ? inKind : ""].filter(Boolean);
}

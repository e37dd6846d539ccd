import { formatMoney } from "../../donors/money.ts";
import { deductibleCents } from "../gifts/rules.ts";
import type { StatedGift } from "../reports/statements.ts";
import { isAmerican, type Settings, WORDINGS } from "../settings.ts";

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

/** Goods and stock are described, and the donor values them. */
export function isMoney({ inKind, treatment }: StatedGift): boolean {
  return !inKind && treatment !== "stock";
}

function aboutBenefits(gifts: readonly StatedGift[], settings: Settings): string {
  const [bought, paid] = [gifts.filter(boughtSomething), gifts.filter(isMoney)];
  const sum = (some: readonly StatedGift[], of: (gift: StatedGift) => number): string =>
    formatMoney(
      some.reduce((total, gift) => total + of(gift), 0),
      settings.currency,
    );
  const what = bought.every(isMoney) ? "payment" : "gift";
  const received = `In return for the ${what}${bought.length > 1 ? "s" : ""} so marked, you received the goods or services described above.`;
  const counts = isAmerican(settings)
    ? "is deductible for federal income tax purposes"
    : "counts as given";
  const rule = `Only the amount by which a ${what} exceeds the value received for it ${counts}`;
  // With a value missing, any sum would be a guess.
  if (bought.some(({ benefit }) => benefit === 0)) return `${received} ${rule}.`;
  const hasStock = gifts.some(({ treatment }) => treatment === "stock");
  const left = sum(paid, ({ net, benefit }) => deductibleCents(net, benefit));
  const leaves =
    paid.length === 0
      ? ""
      : `, which leaves ${left} ${bought.every(isMoney) && !hasStock ? "in all" : "of your gifts of money"}`;
  return `${received} Our good-faith estimate of their value is ${sum(bought, ({ benefit }) => benefit)}. ${rule}${leaves}.`;
}

/** Of ordinary gifts, goods and stock. */
export function sentencesOn(gifts: readonly StatedGift[], settings: Settings): string[] {
  const { statementText } = settings;
  const sentences = gifts.some(boughtSomething)
    ? [
        aboutBenefits(gifts, settings),
        ...besideBenefits(statementText, !gifts.every(boughtSomething)),
      ]
    : [statementText];
  const unvalued = "is described and given no value here: valuing it is up to you.";
  return [
    ...sentences,
    gifts.some(({ inKind, treatment }) => inKind && treatment !== "stock")
      ? `A gift in kind ${unvalued}`
      : "",
    gifts.some(({ treatment }) => treatment === "stock") ? `Stock ${unvalued}` : "",
  ].filter(Boolean);
}

import { formatMoney } from "../../values/money.ts";
import { deductibleCents } from "../gifts/rules.ts";
import type { StatedGift } from "../gifts/stated.ts";
import { claimsDeduction, isAmerican, type Settings, WORDINGS } from "../settings.ts";

// What a statement says of goods and services follows from the donor's own gifts.

export function boughtSomething({ benefit, benefitNote }: StatedGift): boolean {
  return benefit > 0 || benefitNote !== null;
}

const RECEIVED: Readonly<Record<string, string>> = {
  [WORDINGS.standard]: "nothing in return",
  [WORDINGS.religious]: "only intangible religious benefits",
};

const ABOUT_RETURNS = /goods|services|benefit|in return|in exchange|deductible/i;

/** The text in the settings speaks of "these gifts", which would be false beside a dinner. */
function besideBenefits(text: string, otherGifts: string | undefined): string[] {
  const sentences = text.split(/(?<=\.)\s+/);
  const claims = sentences.filter((sentence) => ABOUT_RETURNS.test(sentence)).join(" ");
  const rest = sentences.filter((sentence) => !ABOUT_RETURNS.test(sentence)).join(" ");
  if (!otherGifts || claims === "") return [rest];
  const usual = RECEIVED[claims] && `For ${otherGifts} you received ${RECEIVED[claims]}.`;
  return [usual ?? `As for ${otherGifts}: ${claims}`, rest];
}

/** Goods and stock are described, and the donor values them. */
export function isMoney({ inKind, treatment }: StatedGift): boolean {
  return !inKind && treatment !== "stock";
}

function aboutBenefits(gifts: readonly StatedGift[], settings: Settings, isAlone: boolean): string {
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
  // With a value missing, any sum would be a guess.
  const isValued = bought.every(({ benefit }) => benefit > 0);
  const estimate = ` Our good-faith estimate of their value is ${sum(bought, ({ benefit }) => benefit)}.`;
  const facts = received + (isValued ? estimate : "");
  if (isAmerican(settings) && !claimsDeduction(settings)) return facts;
  const rule = `Only the amount by which a ${what} exceeds the value received for it ${counts}`;
  if (!isValued || paid.length === 0) return `${facts} ${rule}.`;
  const left = sum(paid, ({ net, benefit }) => deductibleCents(net, benefit));
  const ofWhat = isAlone && bought.every(isMoney) ? "in all" : "of your gifts of money";
  return `${facts} ${rule}, which leaves ${left} ${ofWhat}.`;
}

/** Of one table of ordinary gifts and goods, or of stock. It may be alone on its statement. */
export function sentencesOn(
  gifts: readonly StatedGift[],
  settings: Settings,
  isAlone: boolean,
): string[] {
  const { statementText } = settings;
  const otherGifts = `your other gifts${isAlone ? "" : " in this table"}`;
  const sentences = gifts.some(boughtSomething)
    ? [
        aboutBenefits(gifts, settings, isAlone),
        ...besideBenefits(statementText, gifts.every(boughtSomething) ? undefined : otherGifts),
      ]
    : [statementText];
  const unvalued = "is described and given no value here: valuing it is up to you.";
  return [
    ...sentences,
    gifts.some(({ inKind, treatment }) => inKind && treatment !== "stock")
      ? `A gift in kind ${unvalued}`
      : "",
    gifts.some(({ treatment }) => treatment === "stock") ? `Stock ${unvalued}` : "",
  ];
}

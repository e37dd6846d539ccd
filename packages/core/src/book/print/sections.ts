import type { TaxTreatment } from "../fields/treatment.ts";
import type { StatedGift } from "../gifts/stated.ts";
import { isAmerican, type Settings } from "../settings.ts";
import { boughtSomething, sentencesOn } from "./in-return.ts";

/** One kind of money on a statement, with what may be said of it and of nothing else. */
export interface Section {
  readonly treatment: TaxTreatment;
  readonly heading: string;
  readonly total: string;
  readonly gifts: readonly StatedGift[];
  readonly sentences: readonly string[];
}

interface Kind extends Pick<Section, "heading" | "total"> {
  /** What is said anywhere, and what is added in the US. */
  says?(gifts: readonly StatedGift[], isOne: boolean): [anywhere: string, onTaxes: string];
}

/** In the order of printing. Payments come last, below all that is said of contributions. */
const KINDS: Readonly<Record<TaxTreatment, Kind>> = {
  deductible: { heading: "Contributions", total: "Total contributions" },
  stock: { heading: "Gifts of stock", total: "" },
  ira: {
    heading: "Distributions from your IRA",
    total: "Total distributions",
    says: (gifts, isOne) => [
      gifts.some(boughtSomething)
        ? ""
        : `No goods or services were provided in return for ${isOne ? "this distribution" : "these distributions"}.`,
      "A distribution from an IRA is not deducted as a contribution.",
    ],
  },
  "advised-fund": {
    heading: "Grants from a donor-advised fund",
    total: "Total grants",
    says: (_, isOne) => [
      `Thank you for recommending ${isOne ? "this grant" : "these grants"}.`,
      "Such a grant is not deductible, since any deduction was taken when the money went into the fund.",
    ],
  },
  "not-deductible": {
    heading: "Other payments",
    total: "Total other payments",
    says: (_, isOne) =>
      isOne
        ? ["This is a payment, and not a contribution.", "It is not deductible."]
        : ["These are payments, and not contributions.", "They are not deductible."],
  },
};

export function sectionsOf(all: readonly StatedGift[], settings: Settings): Section[] {
  return (Object.keys(KINDS) as TaxTreatment[]).flatMap((treatment) => {
    const { says, ...kind } = KINDS[treatment];
    const gifts = all.filter((gift) => gift.treatment === treatment);
    if (gifts.length === 0) return [];
    const apart = says?.(gifts, gifts.length === 1)
      .slice(0, isAmerican(settings) ? 2 : 1)
      .join(" ")
      .trim();
    const sentences = says
      ? [apart ?? ""]
      : sentencesOn(gifts, settings, gifts.length === all.length);
    return { ...kind, treatment, gifts, sentences: sentences.filter(Boolean) };
  });
}

import { readOneOf } from "../../base/fields.ts";

/** What kind of money a gift is, for its donor's taxes. Stored books hold the keys. */
export const TREATMENT_LABELS = {
  deductible: "Deductible",
  "not-deductible": "Not deductible",
  "advised-fund": "Donor-advised grant",
  ira: "IRA distribution",
  stock: "Stock",
} as const;

export type TaxTreatment = keyof typeof TREATMENT_LABELS;

/** The kinds of money that may buy nothing, and why. */
export const NO_BENEFIT: Partial<Record<TaxTreatment, string>> = {
  ira: "Anything given in return spoils a distribution from an IRA.",
  "advised-fund": "A grant from a donor-advised fund may buy nothing, not even a ticket.",
};

export const TREATMENTS = Object.keys(TREATMENT_LABELS) as TaxTreatment[];
export const TREATMENT_OPTIONS = TREATMENTS.map((value) => ({
  value,
  label: TREATMENT_LABELS[value],
}));

export function readTreatment(text: string, field = "taxTreatment"): TaxTreatment | null {
  return text.trim() === "" ? null : readOneOf(text, TREATMENTS, field);
}

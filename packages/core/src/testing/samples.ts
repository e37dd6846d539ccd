import { fileURLToPath } from "node:url";

export function samplePath(name: string): string {
  return fileURLToPath(new URL(`./samples/${name}`, import.meta.url));
}

function sample(
  files: string,
  format: string,
  donors: number,
  gifts: number,
  totalCents: number,
  [none, low, medium, high]: number[],
) {
  const figures = { donors, gifts, totalCents, ratings: { none, low, medium, high } };
  return { files: files.split(" "), format, figures };
}

/** Made-up files in real layouts, and what each leaves in an empty book. */
export const SAMPLES = [
  sample("sheet.csv", "sheet", 4, 6, 4599_99, [0, 1, 1, 2]),
  sample("sheet.xlsx", "sheet", 4, 6, 4599_99, [0, 1, 1, 2]),
  sample("names-only.csv", "sheet", 4, 2, 1000_00, [2, 0, 2, 0]),
  sample("treasurer.csv", "sheet", 3, 5, 1333_40, [0, 1, 2, 0]),
  sample("european.csv", "sheet", 3, 3, 13100_45, [0, 0, 1, 2]),
  sample("paypal.csv", "paypal", 3, 4, 1100_00, [0, 2, 0, 1]),
  sample("stripe.csv", "stripe", 2, 2, 120_00, [1, 0, 1, 0]),
  sample("stripe.csv stripe-later.csv", "stripe", 3, 3, 165_00, [1, 2, 0, 0]),
  sample("stripe-later.csv stripe.csv", "stripe", 3, 3, 165_00, [1, 2, 0, 0]),
  sample("venmo.csv", "venmo", 2, 2, 1190_00, [0, 1, 0, 1]),
  sample("open-collective.csv", "open-collective", 3, 3, 255_50, [1, 1, 1, 0]),
];

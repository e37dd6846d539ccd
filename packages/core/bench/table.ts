import type { Estimate } from "./estimate.ts";

export function cell({ mean, error }: Estimate, digits = 0): string {
  return `${mean.toFixed(digits)} ± ${error.toFixed(digits).padStart(2)}`;
}

/** Prints rows under a title, with the first column to the left and the others to the right. */
export function printTable(title: string, rows: readonly (readonly string[])[]): void {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const align = (text: string, column: number): string =>
    column === 0 ? text.padEnd(widthOf(column)) : text.padStart(widthOf(column));
  console.log(`${title}\n`);
  for (const row of rows) console.log(row.map(align).join("   "));
  console.log();
}

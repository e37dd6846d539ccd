/** How often a seeded test runs. `TEST_RUNS=10` makes that ten times as often. */
export function runs(usual: number): number {
  return usual * Number(process.env.TEST_RUNS ?? 1);
}

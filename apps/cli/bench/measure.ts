import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const KERMIS = fileURLToPath(new URL("../dist/kermis.js", import.meta.url));

/** Settings such as extra certificates slow every start of Node, and would flatter each ratio. */
export const ENV = { PATH: process.env.PATH, HOME: process.env.HOME, TERM: "xterm-256color" };

/** From Linux's own count, since `maxRSS` starts at the size of the process that spawned it. */
const REPORT_PEAK = `data:text/javascript,import { readFileSync } from "node:fs"; process.on("exit", () => console.error("peak", parseInt(readFileSync("/proc/self/status", "utf8").split("VmHWM:")[1])))`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Takes turns between the trials, so that a busy moment slows them all alike. */
export async function medians(
  rounds: number,
  trials: (() => number | Promise<number>)[],
): Promise<number[]> {
  const results = trials.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) results[index]?.push(await trial());
  }
  return results.map(median);
}

/** Runs a program to its end. */
export function run(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = ENV,
): { ms: number; stderr: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    env,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return { ms: performance.now() - start, stderr };
}

export function donors(book: string, ...args: string[]): { ms: number; megabytes: number } {
  const { ms, stderr } = run(process.execPath, [
    "--import",
    REPORT_PEAK,
    KERMIS,
    "--book",
    book,
    "donors",
    ...args,
  ]);
  return { ms, megabytes: (Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6 };
}

export function printTable(
  title: string,
  header: readonly string[],
  rows: readonly (readonly string[])[],
): void {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export function millis(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function times(value: number, baseline: number): string {
  return `${(value / baseline).toFixed(2)}×`;
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ENV, KERMIS, medians, millis, printTable, run, times } from "./measure.ts";

const ROUNDS = 31;
const NPM_ROUNDS = 11;

/** From the shell's "go" until `awaited` is printed, so the shell's own start is not counted. */
async function timeUntil(
  command: string,
  awaited: string,
  inTerminal: boolean,
  env: NodeJS.ProcessEnv,
): Promise<number> {
  const script = `echo go; ${command}`;
  const child = inTerminal
    ? spawn("script", ["-qec", `stty cols 80 rows 24; ${script}`, "/dev/null"], { env })
    : spawn("sh", ["-c", script], { env });
  let output = "";
  let start: number | undefined;
  let elapsed: number | undefined;
  child.stdin.on("error", () => {});
  child.stdout.on("data", (data) => {
    start ??= performance.now();
    output += data;
    if (elapsed !== undefined || !output.includes(awaited)) return;
    elapsed = performance.now() - start;
    child.stdin.end(inTerminal ? "\x03" : "");
  });
  await once(child, "close");
  if (elapsed === undefined) throw new Error(`${command} never printed ${awaited}: ${output}`);
  return elapsed;
}

async function startRow(label: string, env: NodeJS.ProcessEnv): Promise<string[]> {
  const node = `"${process.execPath}"`;
  const [bare = 0, plain = 0, menu = 0] = await medians(ROUNDS, [
    () => timeUntil(`${node} -e 0; echo done`, "done", false, env),
    () => timeUntil(`exec ${node} "${KERMIS}" rps`, "Do you want", false, env),
    () => timeUntil(`exec ${node} "${KERMIS}"`, "Donor book", true, env),
  ]);
  return [label, millis(bare), ...[plain, menu].map((ms) => `${millis(ms)}, ${times(ms, bare)}`)];
}

async function benchNpmStart(folder: string): Promise<void> {
  writeFileSync(join(folder, "package.json"), '{ "scripts": { "start": "true" } }');
  const startIn = (project: string) => (): number =>
    run("npm", ["start", "--prefix", project, "--", "--version"]).ms;
  const [empty = 0, again = 0] = await medians(NPM_ROUNDS, [startIn(folder), startIn("../..")]);
  printTable(
    `\`npm start\` with nothing to build (median of ${NPM_ROUNDS})`,
    ["An empty npm script", "`npm start -- --version`", "Ratio (target 3×)"],
    [[millis(empty), millis(again), times(again, empty)]],
  );
}

export async function benchStart(folder: string): Promise<void> {
  printTable(
    `Starting (median of ${ROUNDS})`,
    [
      "Environment",
      "`node -e 0`",
      "A plain game's first question (target 1.5×)",
      "The menu (target 4×, aim 2.5×)",
    ],
    [
      await startRow("Bare", ENV),
      await startRow("This shell's", { ...process.env, ...ENV, CI: "" }),
    ],
  );
  await benchNpmStart(folder);
}

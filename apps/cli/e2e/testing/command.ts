import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const KERMIS = `${ROOT}apps/cli/dist/kermis.js`;

export function kermis(args: string[], input = "", env: NodeJS.ProcessEnv = {}) {
  const options = { input, encoding: "utf8", env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [KERMIS, ...args], options);
}

/** Collects what a child prints, and resolves once it fits the pattern. */
export function printed(child: ChildProcess, pattern: RegExp): Promise<string> {
  let output = "";
  return new Promise((resolve, reject) => {
    child.stdout?.on("data", (data) => {
      output += data;
      if (pattern.test(output)) resolve(output);
    });
    child.on("close", () => reject(new Error(`It ended after printing: ${output}`)));
  });
}

export async function serve(book: string, flags: string[] = [], program = KERMIS) {
  const child = spawn(process.execPath, [
    program,
    "serve",
    "--port",
    "0",
    "--book",
    book,
    ...flags,
  ]);
  const exited = once(child, "exit");
  const output = await printed(child, /Ctrl\+C/);
  return {
    output,
    url: /open at (\S+)\//.exec(output)?.[1] ?? "",
    key: /access key: (\S+)/.exec(output)?.[1] ?? "",
    /** Resolves with the exit code. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

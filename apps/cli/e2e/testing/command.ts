import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../", import.meta.url));
export const KERMIS = `${ROOT}apps/cli/dist/kermis.js`;

/** For a test of dozens of commands, which takes as long as the machine is busy. Each has a limit. */
export const MANY_COMMANDS = { timeout: 0 };

/** The options for running one command to its end. */
export function running(input = "", env: NodeJS.ProcessEnv = {}) {
  return {
    input,
    encoding: "utf8",
    // Node reads any extra certificates as it starts, which can take as long as the command.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: "", ...env },
    // A test's own limit cannot stop a command that hangs, since the test is blocked meanwhile.
    timeout: 120_000,
    killSignal: "SIGKILL",
  } as const;
}

export function kermis(args: string[], input = "", env: NodeJS.ProcessEnv = {}) {
  return spawnSync(process.execPath, [KERMIS, ...args], running(input, env));
}

/** Under whatever headings the help lists them. */
export function commandsIn(help: string): string[] {
  return help.match(/(?<=^ {2})[a-z][a-z-]*/gm) ?? [];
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
  const link = /open at (\S+)/.exec(output)?.[1] ?? "";
  const { origin } = new URL(link);
  const { headers } = await fetch(link, { redirect: "manual" });
  const cookie = headers.get("set-cookie")?.split(";")[0] ?? "";
  return {
    output,
    link,
    url: origin,
    cookie,
    /** As the browser that followed the link. */
    fetch: (path: string, init: RequestInit = {}) =>
      fetch(origin + path, { headers: { cookie }, ...init }),
    key: /access key: (\S+)/.exec(output)?.[1] ?? "",
    /** Resolves with the exit code. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

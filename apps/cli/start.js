import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";

// This is `npm start`: install and build whatever has changed, and then run the command. It is
// plain JavaScript, since nothing may be installed yet.

const BUILD = ["run", "build", "--output-logs=errors-only"];
const INSTALLED = "node_modules/.pnpm/lock.yaml";

function isInstalled() {
  return existsSync(INSTALLED) && readFileSync(INSTALLED).equals(readFileSync("pnpm-lock.yaml"));
}

/**
 * Asking turbo directly saves starting npx and pnpm, which is over half of the wait. Turbo insists
 * on finding a pnpm, but runs it only to build something. So it gets one that just fails.
 */
function isBuilt() {
  const PATH = resolve("apps/cli/no-pnpm") + delimiter + process.env.PATH;
  const { status, stdout } = spawnSync(
    process.execPath,
    ["node_modules/turbo/bin/turbo", ...BUILD],
    {
      stdio: ["ignore", "pipe", "ignore"],
      env: { ...process.env, PATH, TURBO_TELEMETRY_DISABLED: "1" },
    },
  );
  if (status === 0) process.stderr.write(stdout);
  return status === 0;
}

/** Standard input and output are the command's, so this prints to standard error. */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!isInstalled()) {
  // The build would install too, but would hide why that fails.
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  run(`npx -y --prefer-offline --loglevel=error ${packageManager} install --loglevel=error`);
}
if (!isBuilt()) run("npm run --silent build");
await import("./dist/kermis.js");

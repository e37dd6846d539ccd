import { spawnSync } from "node:child_process";

// npm runs this before it packs Kermis or installs it from git. Nothing is installed yet at that
// point, which is why this one file is plain JavaScript.

// While installing from git, npm runs it twice. The first time, it sets this.
if (!process.env._PACOTE_NO_PREPARE_) {
  const { status } = spawnSync("npm start --silent -- --version", {
    shell: true,
    // The name of the tarball is all that `npm pack` should print.
    stdio: ["ignore", "ignore", "inherit"],
    // Otherwise `npm install --global` and `npm pack --dry-run` would pass their flags on to npx.
    env: { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" },
  });
  process.exitCode = status ?? 1;
}

import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

// One bundle in pieces: a command loads only the pieces it needs, and installs with libsql alone.
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    kermis: "src/kermis.ts",
    job: "../../packages/core/dist/jobs/job.js",
    "book-server": "../web/src/book/server.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  platform: "node",
  target: "node20",
  alias: { "string-width": "./src/text/quick-string-width.ts" },
  external: ["libsql", "react-devtools-core"],
  define: {
    "process.env.NODE_ENV": '"production"',
    "process.env.DEV": '"false"',
    // Ink's layout engine looks for fetch, and merely looking makes Node load its HTTP client.
    // Hiding it saves about 30 ms, a sixth of the wait for the menu.
    fetch: "undefined",
  },
  // The CommonJS libraries in the bundle expect a `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
await build({
  entryPoints: ["string-width"],
  outfile: "dist/string-width.cjs",
  bundle: true,
  minify: true,
  platform: "node",
  logLevel: "warning",
});
cpSync("../web/dist/assets", "dist/assets", { recursive: true });

import { build } from "esbuild";

const assets = ["kermis.ts", "kermis.css", "fair.ts", "fair.css", "art.svg", "icon.svg"];
await build({
  entryPoints: assets.map((name) => `browser/${name}`),
  outdir: "dist/assets",
  bundle: true,
  minify: true,
  loader: { ".svg": "copy" },
  logLevel: "warning",
});

// The command bundles its own. These are for the tests, where a bundle starts in half the time.
await build({
  entryPoints: {
    "book-server": "src/book/server.ts",
    job: "../../packages/core/dist/jobs/job.js",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: ["libsql"],
  define: { "process.env.NODE_ENV": '"production"' },
  // The CommonJS libraries in the bundle expect a `require`.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchBook } from "./book.ts";
import { benchBusyBook } from "./busy-book.ts";
import { benchDuplicates } from "./duplicates.ts";
import { benchCorrections, benchImport, benchShapes } from "./import.ts";
import { benchSite } from "./site.ts";
import { benchStart } from "./start.ts";
import { benchWorkbook } from "./workbook.ts";

const PARTS: Readonly<Record<string, (folder: string) => unknown>> = {
  start: benchStart,
  book: benchBook,
  duplicates: benchDuplicates,
  import: benchImport,
  "import-corrections": benchCorrections,
  "import-shapes": benchShapes,
  workbook: benchWorkbook,
  site: benchSite,
  "busy-book": benchBusyBook,
  "long-tests": () => {
    const env = { ...process.env, TEST_RUNS: "10" };
    const filters = ["model", "laws", "ledgers", "export", "cells"];
    spawnSync("pnpm", ["--filter", "@kermis/core", "test", ...filters], { stdio: "inherit", env });
    spawnSync("pnpm", ["e2e", "durability"], { stdio: "inherit", env });
  },
  expert: () => spawnSync("tsx", ["../../packages/core/bench/expert.ts"], { stdio: "inherit" }),
};

const asked = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "kermis-bench-"));
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}`);
try {
  for (const name of asked.length > 0
    ? asked
    : Object.keys(PARTS).filter((it) => it !== "long-tests")) {
    const part = PARTS[name];
    if (part) await part(folder);
    else console.error(`There is no part ${name}. Choose from ${Object.keys(PARTS).join(", ")}.`);
  }
} finally {
  rmSync(folder, { recursive: true });
}

import { readFileSync, writeFileSync } from "node:fs";
import { allRoutes } from "@kermis/web/testing";
import { expect, test } from "vitest";
import { MANY_COMMANDS } from "../../e2e/testing/command.ts";
import { commandLines, jsonLines } from "./testing/command.ts";
import { typeLines } from "./testing/types.ts";

const REPORT = new URL("./report.txt", import.meta.url);

test(
  "nothing that was released is gone or changed, and all that is public is on record",
  MANY_COMMANDS,
  () => {
    const released = new Set(readFileSync(REPORT, "utf8").split("\n").filter(Boolean));
    const routes = allRoutes().map((route) => `route ${route}`);
    const now = new Set([...typeLines(), ...commandLines(), ...jsonLines(), ...routes]);
    expect(
      [...released].filter((line) => !now.has(line)),
      "gone or changed",
    ).toEqual([]);

    // Reached only if nothing is gone, so recording can add to the report and never take from it.
    if (process.env.RECORD_INTERFACE) writeFileSync(REPORT, `${[...now].sort().join("\n")}\n`);
    else {
      const added = [...now].filter((line) => !released.has(line));
      expect(added, 'new: if it is meant to be public, run "npm run interface"').toEqual([]);
    }
  },
);

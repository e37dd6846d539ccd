import { readFileSync } from "node:fs";
import { scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { kermis } from "./testing/command.ts";
import { Terminal } from "./testing/terminal.ts";

/** Ann has the id 1, and Bob the envelope 1. */
function open() {
  const env = { KERMIS_BOOK: scratchPath() };
  const donors = (...args: string[]) => kermis(["donors", ...args], "", env);
  donors("add", "Ann");
  donors("add", "Bob", "--envelope", "1");
  const terminal = new Terminal(env);
  onTestFinished(() => terminal.close());
  return { terminal, donors };
}

test("a terminal asks about a number that is two donors, and about deducting", async () => {
  const { terminal, donors } = open();
  terminal.start("donors give 1 25 --date 2025-03-01");
  await terminal.sees("(id/envelope)");
  terminal.type("\renvelope\r");
  await terminal.sees("$25.00 from Bob");

  const out = scratchPath("statements.html");
  expect(donors("statements", "--year", "2025", "--out", out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--deductible yes or --deductible no"),
  });
  terminal.start(`donors statements --year 2025 --donor 1 --out ${out}`);
  await terminal.sees(/(id\/envelope.*){3}/s);
  terminal.type("e\r");
  await terminal.sees("(yes/no)");
  terminal.type("no\r");
  await terminal.sees("Made 1 statement");
  expect(readFileSync(out, "utf8")).toContain("Gifts to us are not deductible");
});

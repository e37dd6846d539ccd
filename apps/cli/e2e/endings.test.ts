import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { samplePath, scratchPath } from "@kermis/core/testing";
import { describe, expect, test } from "vitest";
import { KERMIS, kermis } from "./testing/command.ts";
import { Terminal } from "./testing/terminal.ts";

const HUNG_UP = 129;

describe("when its terminal is closed", () => {
  test.each([
    ["the menu", "", "Donor book", HUNG_UP],
    ["a game", "bottles", "21", HUNG_UP],
    ["the book", "donors", "Esc", HUNG_UP],
    ["a plain game", "--plain bottles", "21", HUNG_UP],
    ["the site", "serve --port 0", "Ctrl+C", 0],
  ])("%s ends quietly", async (_name, args, shown, status) => {
    const book = scratchPath();
    const log = `${book}.log`;
    const terminal = new Terminal({ KERMIS_BOOK: book, NODE: process.execPath, KERMIS, LOG: log });
    try {
      // The trap lets this shell outlive the terminal, to tell how the command ended.
      terminal.type(
        `sh -c 'trap : HUP; "$NODE" "$KERMIS" ${args} 2>"$LOG"; echo exit=$? >>"$LOG"'\r`,
      );
      await terminal.sees(shown);
    } finally {
      terminal.close();
    }
    const logged = () => readFileSync(log, "utf8");
    await expect.poll(logged, { timeout: 20_000 }).toContain("exit=");
    // Plain mode may see its input end before the signal comes.
    const statuses = args.includes("--plain") ? [0, status] : [status];
    expect(statuses.map((each) => `exit=${each}\n`)).toContain(
      stripVTControlCharacters(logged()).replace("Hangup\n", ""),
    );
  });
});

describe.runIf(existsSync("/dev/full"))("when its output cannot be written", () => {
  function toFullDisk(book: string, args: string[], errorsToo = false) {
    const full = openSync("/dev/full", "w");
    try {
      return spawnSync(process.execPath, [KERMIS, "--book", book, "donors", ...args], {
        stdio: ["ignore", full, errorsToo ? full : "pipe"],
        encoding: "utf8",
      });
    } finally {
      closeSync(full);
    }
  }

  const totalIn = (book: string) =>
    JSON.parse(kermis(["--book", book, "donors", "summary", "--json"]).stdout).totalCents;

  function bookWithAnn(): string {
    const book = scratchPath();
    expect(kermis(["--book", book, "donors", "add", "Ann Lee"]).status).toBe(0);
    return book;
  }

  test.each([
    [["give", "Ann Lee", "20"], 20_00],
    [["give", "Ann Lee", "20", "--json"], 20_00],
    [["import", samplePath("sheet.csv")], 4599_99],
    [["settings", "--currency", "EUR"], 0],
    [["undo"], 0],
  ])("%j succeeds, and says that it was saved", (args, totalCents) => {
    const book = bookWithAnn();
    const { status, stderr } = toFullDisk(book, args);
    expect([status, stderr]).toEqual([
      0,
      "The change was saved, but the output could not be written (ENOSPC).\n",
    ]);
    expect(totalIn(book)).toBe(totalCents);
  });

  test("a gift succeeds even if that cannot be said", () => {
    const book = bookWithAnn();
    expect(toFullDisk(book, ["give", "Ann Lee", "20"], true).status).toBe(0);
    expect(totalIn(book)).toBe(20_00);
  });

  test.each([["list"], ["export"]])("%s fails", (command) => {
    const { status, stderr } = toFullDisk(bookWithAnn(), [command]);
    expect([status, stderr]).toEqual([1, "The output could not be written (ENOSPC).\n"]);
  });
});

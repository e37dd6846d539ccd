import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { text } from "node:stream/consumers";
import {
  DEMO_RESULTS,
  inOrder,
  SAMPLES,
  samplePath,
  scratchFile,
  scratchPath,
  TRANSCRIPTS,
} from "@kermis/core/testing";
import { describe, expect, test } from "vitest";
import { commandsIn, KERMIS, kermis, MANY_COMMANDS, printed } from "../e2e/testing/command.ts";

function flagsFor(values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return value === "true" ? [flag] : [flag, value];
  });
}

/** `kermis donors …` on a book of its own. */
function treasurer() {
  const book = scratchPath();
  const donors = (...args: string[]) => kermis(["donors", ...args], "", { KERMIS_BOOK: book });
  return {
    book,
    donors,
    json: (...args: string[]) => JSON.parse(donors(...args, "--json").stdout),
  };
}

describe("plain mode", () => {
  test.each(TRANSCRIPTS)("$name", ({ game, mode, values, opening, turns }) => {
    const answers = [...turns.map(([answer]) => answer), "quit"];
    const modeFlags = { challenge: ["--challenge"], friend: ["--players", "2"] }[mode] ?? [];
    const { stdout, status } = kermis(
      [game, ...modeFlags, ...flagsFor(values)],
      answers.join("\r\n"),
    );
    expect(stdout).toMatch(inOrder([...opening, ...turns.flatMap(([, ...shown]) => shown)]));
    expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
  });

  test("the menu runs the driver and a game, and neither makes a file", () => {
    const env = { KERMIS_BOOK: scratchPath() };
    expect(kermis([], "x\n3\n", env).stdout).toMatch(inOrder(["not on the menu", ...DEMO_RESULTS]));
    expect(kermis([], "2\nyes\n1\nquit\n", env).stdout).toContain("Computer has picked 4");
    expect(existsSync(env.KERMIS_BOOK)).toBe(false);
  });

  test("with --games-only the menu has no book, and no command opens one", () => {
    const stall = ["--games-only", "--book", scratchPath()];
    const { stdout } = kermis(stall, "donors\n3\nquit\nx\n4\n");
    expect(stdout).toMatch(
      inOrder(["3. Top scores", "not on the menu", "Nobody has signed", "stays open", "Ahmed"]),
    );
    expect(stdout).not.toMatch(/donor book/i);
    expect(kermis([...stall, "donors", "list"]).status).toBe(2);
  });

  test("what is printed before a throw does not depend on the computer's choice", () => {
    const before = ["fair0", "fair1", "fair5"].map(
      (seed) => kermis(["rps", "--seed", seed], "y\noops\nhelp\n").stdout,
    );
    expect(new Set(before.map((output) => output.replace(/[\da-f]{32}/g, ""))).size).toBe(1);
  });

  test("an empty line and a 1 MB line are asked again", () => {
    const { stdout } = kermis(["bottles"], `yes\n\n${"9".repeat(1e6)}\n1\nquit\n`);
    expect(stdout).toMatch(inOrder(["Nothing was typed", "is not an answer", "remaining are: 16"]));
    expect(stdout.length).toBeLessThan(1000);
  });

  test("Ctrl+C exits with 130", async () => {
    const child = spawn(process.execPath, [KERMIS, "rps"]);
    child.stdin.write("yes\n");
    await printed(child, /scissors\? \(r/);
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
  });

  test("a closed pipe is no error", async () => {
    const child = spawn(process.execPath, [KERMIS, "bottles"]);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect([status, stderr]).toEqual([0, ""]);
  });

  test("the bot replies while its input is still open, and complains on stderr", async () => {
    const child = spawn(process.execPath, [
      KERMIS,
      "rps",
      "bot",
      "--opponent",
      "expert",
      "--seed",
      "1",
    ]);
    child.stdin.write(`new\nhello\n${"saw rock rock\n".repeat(20)}move\n`);
    expect(await printed(child, /\n/)).toBe("paper\n");
    child.stdin.end();
    expect(await text(child.stderr)).toMatch(/^"hello" is not understood.*\n$/);
  });
});

test.each([
  ["rps", "", 0, ""],
  ["rps", "no\n", 0, ""],
  ["bottles", "yes\n3\n", 1, "ended in the middle of a game"],
  ["rps --best-of 2", "", 2, "odd number"],
  ["rps bot --opponent x", "", 2, "random, percentile or expert"],
  ["chess", "", 2, "unknown command"],
  ["serve --port 70000", "", 2, "0 to 65535"],
  ["donors frob", "", 2, "unknown command"],
  ["donors give Ann", "", 2, "give DONOR AMOUNT"],
  ["donors give Ann 5 --undated --date 2025-01-01", "", 2, "cannot be used with"],
  ["donors give Ann 5", "", 1, "Add the donor first"],
  ["donors give --anonymous -5", "", 1, "is negative"],
  ["donors import missing.csv", "", 1, "Check its name"],
])("kermis %s with the input %j exits with %i", (args, input, code, message) => {
  const { status, stderr } = kermis(args.split(" "), input, { KERMIS_BOOK: scratchPath() });
  expect([status, stderr]).toEqual([code, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("help is a command too, and the book's has the everyday commands first", () => {
  for (const words of ["", "donors", "donors give"]) {
    const path = words.split(" ").filter(Boolean);
    expect(kermis(["help", ...path])).toMatchObject({
      status: 0,
      stdout: kermis([...path, "--help"]).stdout,
    });
  }
  const { stdout } = kermis(["donors", "help"]);
  expect([commandsIn(stdout)[0], stdout.includes("\nCommands:")]).toEqual(["give", false]);
});

test.each(["-Very kind", "--help", "--book", "--json", "--", "help"])(
  "a flag's value %s is no flag",
  (note) => {
    const env = { KERMIS_BOOK: scratchPath() };
    kermis(["donors", "give", "--note", note, "--anonymous", "26"], "", env);
    expect(JSON.parse(kermis(["donors", "gifts", "--json"], "", env).stdout)).toMatchObject([
      { note },
    ]);
  },
);

test("every command's help leads with an example", MANY_COMMANDS, () => {
  const walk = (path: string[]): number => {
    const { stdout } = kermis([...path, "--help"]);
    expect(stdout).toMatch(new RegExp(`^Example: kermis ${path.join(" ")}`));
    const commands = commandsIn(stdout);
    return commands.reduce((count, command) => count + walk([...path, command]), 1);
  };
  expect(walk([])).toBe(46);
});

describe("the book", () => {
  test("each command does its part, and reports it in JSON", MANY_COMMANDS, () => {
    const { donors, json } = treasurer();
    const script = `add Ann --email ann@example.org; add Firm7 --organization; edit Firm7 --name Bo --person;
      give ann@example.org $1,000 --date 2024-05-01; give Bo 20 --undated; give --anonymous 3; give 1 9 --date 2025-01-01;
      edit-gift 4 --amount 100; refund 4 40; refund 4; remove-refund 2; remove-gift 3; merge Ann Bo; remove Ann; undo`;
    for (const line of script.split(";")) expect(donors(...line.trim().split(" ")).stderr).toBe("");
    expect(json("list")).toMatchObject([
      { id: 1, name: "Ann", email: "ann@example.org", totalCents: 1080_00, rating: "high" },
    ]);
    expect(json("show", "Bo").gifts).toMatchObject([
      { date: null },
      { id: 1 },
      { amountCents: 100_00, refundedCents: 40_00 },
    ]);
    expect(json("summary", "--year", "2025").year).toMatchObject({
      totalCents: 60_00,
      donors: 1,
      lastYearDonors: 1,
      retained: 1,
    });
    expect(json("history")).toHaveLength(13);
    expect(donors("summary").stdout).toMatch(/Ann +\$1,080\.00 +█+/);
  });

  test.each(SAMPLES)("$files gives its figures", ({ files, format, figures }) => {
    const { json } = treasurer();
    for (const file of files)
      expect(json("import", samplePath(file))).toMatchObject({ format, invalid: [] });
    expect(json("summary")).toMatchObject(figures);
  });

  test("a dry run and a refused import leave no book", () => {
    const { book, donors, json } = treasurer();
    const file = scratchFile("Owner,Amount\nAnn,5");
    expect(json("import", file, "--dry-run", "--column", "name=Owner")).toMatchObject({ gifts: 1 });
    expect(donors("import", samplePath("bad-rows.csv"))).toMatchObject({ status: 1, stdout: "" });
    expect(existsSync(book)).toBe(false);
  });

  test("no name or note reaches the terminal as an escape", () => {
    const { donors, json } = treasurer();
    const note = "\x1b]0;title\x07\u009b2J";
    const outputs = [
      donors("add", note, "--organization", "--address", note),
      donors("give", "1", "5", "--note", note, "--fund", note),
      ...[
        "show 1",
        "show 1 --json",
        "list",
        "gifts",
        "summary",
        "history",
        `show ${note}x`,
        `--${note}`,
      ].map((line) => donors(...line.split(" "))),
    ];
    for (const { stdout, stderr } of outputs) expect(stdout + stderr).toMatch(/^[\P{Cc}\n]+$/u);
    expect(json("gifts")[0].note).toBe(note);
  });
});

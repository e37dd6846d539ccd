import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Book } from "@kermis/core/book";
import { inOrder, samplePath, scratchFile, scratchPath } from "@kermis/core/testing";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { KERMIS } from "./testing/command.ts";
import { Terminal } from "./testing/terminal.ts";

async function openBook(args = "donors") {
  const book = new Book(scratchPath());
  book.addSamples();
  book.addDonor({ name: "Judy Park" });
  const terminal = new Terminal({ KERMIS_BOOK: book.path });
  onTestFinished(() => terminal.close());
  terminal.start(args);
  await terminal.sees("Esc");
  /** Each key waits for the screen, as a person's would. */
  async function steps(...pairs: [key: string, then: string | RegExp][]) {
    for (const [key, then] of pairs) {
      await terminal.press(key);
      await terminal.sees(then);
    }
  }
  return { book, terminal, steps };
}

test("a known donor's check takes 13 keys, and the last gift is corrected in place", async () => {
  const { book, terminal, steps } = await openBook("donors deposit --fund Roof --expect 152");
  await terminal.press(..."jud", "Enter", ..."125", "Enter", ..."1042", "Enter");
  await terminal.sees("1 gift, $125.00 of $152.00 expected: $27.00 short.");
  expect(book.gift(6)).toMatchObject({ donorName: "Judy Park", check: "1042", fund: "Roof" });
  await steps(["C-e", "Edit gift"], ["Down", "› Amount"], ["C-u", /Amount *\n/]);
  await terminal.press(..."152", "Up", "Up", "Enter");
  await terminal.sees("1 gift, $152.00, as expected.");
  await steps(["Escape", inOrder(["Check $152.00", "Roof $152.00"])], ["Escape", "exit=0"]);
});

test("in a deposit, a fund that is typed replaces the usual one", async () => {
  const { book, terminal } = await openBook("donors deposit --fund General");
  await terminal.press(..."jud", "Tab", "5", "Tab", "9", "Tab", ..."Bells", "Enter");
  await terminal.sees("1 gift, $5.00");
  expect(book.gift(6)).toMatchObject({ check: "9", fund: "Bells" });
});

test("a deposit opens again as it was left, where any gift is corrected and an envelope is named", async () => {
  const { book, terminal, steps } = await openBook();
  book.editDonor("Judy Park", { envelope: "1" });
  for (const amount of ["1", "2", "3"]) book.give({ donor: "Ali", amount, deposit: "Sunday" });
  book.editDeposit("Sunday", { expect: "20" });
  await steps(
    ["d", "Expected total"],
    ["Up", "› [ Start"],
    ["Enter", "Join Sunday: 3 gifts"],
    ["1", "1 earlier"],
  );
  await steps(["1", "Judy Park (#4), envelope 1"]);
  await terminal.press("Tab", "5", "Enter");
  await terminal.sees("4 gifts, $11.00 of $20.00");
  await steps(
    ["C-l", "1 of 4"],
    ["End", "4 of 4"],
    ["Enter", "Edit gift"],
    ["Down", "› Amount"],
    ["C-u", /Amount *\n/],
  );
  await terminal.press(..."10", "Up", "Up", "Enter");
  await terminal.sees("$20.00, as expected");
  expect(book.donor("Judy Park").totalCents).toBe(5_00);
});

test("the first date with two readings offers to set their order", async () => {
  const { book, terminal, steps } = await openBook();
  await steps(["g", "Record a gift"]);
  await terminal.press("5", "Tab", "C-u", ..."3/4/2026", "Up", "Up", "Enter");
  await terminal.sees("› Dates from now on");
  await steps(
    ["Right", "Month first: March 4"],
    ["Down", "› [ Record"],
    ["Enter", "on 2026-03-04"],
  );
  expect(book.settings().dateOrder).toBe("mdy");
});

test("Delete erases forwards, and Backspace backwards", async () => {
  const { terminal, steps } = await openBook();
  await steps(["a", "Add a donor"]);
  await terminal.press(..."abcd", "Left", "Left", "DC");
  await terminal.sees(/Name +abd\n/);
  await steps(["BSpace", /Name +ad\n/]);
});

test("a change to many gifts says how many, and asks first", async () => {
  const book = new Book(scratchPath());
  book.addSamples();
  const terminal = new Terminal({ KERMIS_BOOK: book.path });
  onTestFinished(() => terminal.close());
  terminal.start("donors edit-gifts --fund Roof --set-anonymous");
  await terminal.sees(/anonymous on 2 gifts, \$.*Make this change/s);
  terminal.type("no\r");
  await terminal.sees("exit=1");
  expect(book.gifts({ donorId: null }).count).toBe(0);
});

test.each([[["-p"]], [[]]])("a paste is text, never keys (paste-buffer %j)", async (flags) => {
  const { book, terminal, steps } = await openBook();
  const paste = (text: string) => {
    terminal.tmux("set-buffer", text);
    terminal.tmux("paste-buffer", ...flags);
  };
  paste("Judy\n");
  await terminal.sees(inOrder(["1 of 1", "Search: Judy"]));
  await steps(["Enter", "new gift"], ["e", "Edit donor"], ["Up", "› [ Save"], ["Up", "› Address"]);
  paste("1 Elm St\nu\nLeeds\n");
  await terminal.sees("1 Elm St↵u↵Leeds");
  expect(book.history().count).toBe(2);
});

test("the cursor stays with a donor who is added, and a search starts empty", async () => {
  const { terminal, steps } = await openBook();
  await steps(["/", "Search:"], ["j", "Search: j"], ["Enter", "new gift"], ["Escape", "Sort:"]);
  await steps(["/", "Search: ▏"], ["Escape", "Esc quit"], ["a", "Add a donor"]);
  await terminal.press(..."Zed", "Up", "Enter");
  await terminal.sees(/› +#5 +Zed/);
  await steps(["g", "From Zed (#5)"]);
});

test("undoing the last gift to the fund on show goes back to all donors", async () => {
  const { book, steps } = await openBook();
  book.give({ donor: "Ali", amount: "5", fund: "Bells" });
  await steps(["p", "Period"], ["Down", "› Fund"], ["Right", "Bells"], ["Up", "› Period"]);
  await steps(["Up", "› [ Show"], ["Enter", "1 of 1"], ["u", "This takes back"]);
  await steps(["Enter", inOrder(["1 of 4", "Undone"])]);
});

/** The sample of format 1, made large enough that work on it takes a moment. */
function largeOldBook(): string {
  const path = scratchFile(readFileSync(samplePath("format-1.sqlite")), "book.sqlite");
  const database = new Database(path);
  database.exec(`
    WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 100000)
    INSERT INTO gifts (batch, cents, note) SELECT 1, 100, hex(zeroblob(200)) FROM counter`);
  database.close();
  return path;
}

async function signalWhen(isTime: () => boolean, signal: NodeJS.Signals, ...args: string[]) {
  const child = spawn(process.execPath, [KERMIS, "donors", ...args]);
  const exited = once(child, "exit");
  while (!isTime() && child.exitCode === null) await sleep(1);
  child.kill(signal);
  return (await exited)[1];
}

test("killed while it is upgraded, a book is whole, and is upgraded the next time", async () => {
  const path = largeOldBook();
  const isWriting = () => existsSync(`${path}-journal`);
  expect(await signalWhen(isWriting, "SIGKILL", "summary", "--book", path)).toBe("SIGKILL");
  expect(new Book(path).summary()).toMatchObject({ gifts: 100_011, totalCents: 105_763_39 });
  expect(readdirSync(dirname(path)).sort()).toEqual(["book.format-1.sqlite", "book.sqlite"]);
});

test("Ctrl+C during a backup leaves no part of a file", async () => {
  const [path, copy] = [largeOldBook(), scratchPath("copy.sqlite")];
  const files = () => readdirSync(dirname(copy));
  const isWriting = () => files().length > 0;
  expect(await signalWhen(isWriting, "SIGINT", "backup", copy, "--book", path)).toBe("SIGINT");
  expect(files()).toEqual(["copy.sqlite"]);
});

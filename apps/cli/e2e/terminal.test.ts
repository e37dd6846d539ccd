import { Book } from "@kermis/core/book";
import { DEMO_RESULTS, inOrder, samplePath, scratchFile, scratchPath } from "@kermis/core/testing";
import { expect, onTestFinished, test } from "vitest";
import { kermis } from "./testing/command.ts";
import { Terminal } from "./testing/terminal.ts";

function open(variables = {}) {
  const book = scratchPath();
  const terminal = new Terminal({ KERMIS_BOOK: book, ...variables });
  onTestFinished(() => terminal.close());
  return { terminal, book };
}

test("from the menu: the bottles transcript, the driver, and out", async () => {
  const { terminal } = open();
  terminal.start();
  await terminal.sees("A little fair");
  await terminal.press("Down", "Enter", "Enter");
  await terminal.sees("between 1 and 4 (inclusive)");
  await terminal.press("Enter", "Right", "Right", "Enter", "2", "3", "4");
  await terminal.sees("You will have to pick up the last..you are loser");
  await terminal.press("Escape");
  await terminal.sees("[ Play ]");
  await terminal.press("Escape");
  await terminal.sees("A little fair");
  await terminal.press("3");
  await terminal.sees(inOrder(DEMO_RESULTS));
  await terminal.press("Escape");
  await terminal.sees("A little fair");
  await terminal.press("Escape");
  await terminal.sees("exit=0");
});

test("a tied round is replayed, with no colours under NO_COLOR", async () => {
  const { terminal } = open({ NO_COLOR: "1" });
  terminal.start("rps --seed fair1");
  await terminal.sees("Do you want to play");
  await terminal.press("y", "r");
  await terminal.sees(inOrder(["It's a tie", "Rock, paper or scissors?"]));
  await terminal.press("p");
  await terminal.sees("You win");
  expect(terminal.screen("-e")).not.toMatch(/\[[39]\dm/);
});

test("it survives a resize, and Ctrl+C leaves the terminal as it was", async () => {
  const { terminal } = open();
  terminal.type("seq 101 160; before=$(stty -g)\r");
  terminal.start("bottles");
  await terminal.sees("Will you like");
  for (const [width, height] of [
    [50, 16],
    [120, 40],
    [80, 24],
  ]) {
    terminal.tmux("resize-window", "-x", `${width}`, "-y", `${height}`);
    await terminal.sees(
      inOrder(["21 water bottles", "Will you like", ` ${"─".repeat(width - 2)} `, "Esc quit"]),
    );
  }
  await terminal.press("C-c");
  await terminal.sees("exit=130");
  terminal.type('[ "$before" = "$(stty -g)" ]; echo "stty=$?"\r');
  await terminal.sees("stty=0");
  expect(terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim()).toBe("0 1");
  expect(terminal.screen("-S", "-")).toMatch(/^101$/m);
});

test.each([
  ["--plain", {}],
  ["", { CI: "true" }],
])("with %j and %j a terminal gets plain lines", async (flag, variables) => {
  const { terminal } = open(variables);
  terminal.start(`bottles ${flag}`);
  await terminal.sees("Will you like to play first? (yes/no)");
  await terminal.press("C-d");
  await terminal.sees("exit=0");
});

test("the import command asks first", async () => {
  const { terminal, book } = open();
  terminal.start(`donors import ${samplePath("sheet.csv")}`);
  await terminal.sees(inOrder(["$4,599.99", "Import this?"]));
  expect(new Book(book).isEmpty()).toBe(true);
  terminal.type("yes\r");
  await terminal.sees(inOrder(["Imported sheet.csv", "exit=0"]));
});

test("the book imports a file that needs an answer, reports, and exports", async () => {
  const { terminal, book } = open();
  terminal.start("donors");
  await terminal.sees("The book is empty");
  await terminal.press("i");
  terminal.type(`${samplePath("ambiguous-dates.csv")}\r\r`);
  await terminal.sees(inOrder(["› Dates", "Does the day or the month come first?"]));
  await terminal.press("Right", "Up", "Up", "Enter");
  await terminal.sees("This is a preview");
  await terminal.press("Enter");
  await terminal.sees("Imported ambiguous-dates.csv: 2 gifts");
  await terminal.press("r", "Right");
  await terminal.sees(/Apr +\$10\.00 +█/);
  await terminal.press("Escape");
  await terminal.sees("Sort:");
  await terminal.press("m", "e", "C-u");
  await terminal.sees(/File *\n/);
  terminal.type(`${book}.csv\r\r`);
  await terminal.sees("Exported 2 gifts.");
});

test("a long list is paged, and wide names keep the columns straight", async () => {
  const { terminal, book } = open();
  const rows = Array.from(
    { length: 100 },
    (_, row) => `${"王芳🎉".repeat(12)} ${row},${100 + row}`,
  );
  kermis(["donors", "import", scratchFile(["Name,Amount", ...rows].join("\n")), "--book", book]);
  terminal.start("donors");
  await terminal.sees(/1 of 100.*\$199\.00 {2}medium/s);
  await terminal.press("End");
  await terminal.sees(/100 of 100.*… +\$100\.00 {2}medium.*Esc quit/s);
});

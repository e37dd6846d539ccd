import { only, Refusal, type Values } from "@kermis/core";
import {
  DEPOSIT_LINE,
  depositStanding,
  OPTIONS,
  openDeposit,
  PRINTOUTS,
  readDeposit,
} from "@kermis/core/book";
import type { Command } from "commander";
import { askToJoin, enterDeposit } from "../../plain/deposit.ts";
import { EXIT, isInteractive, outputWidth, usesInk } from "../../terminal.ts";
import { totalsLines } from "../../text/records.ts";
import { bookCommand, type Call, type Output, outputOf, savedPage } from "./book-command.ts";
import { DATE, FORCE, needChanges } from "./flags.ts";

/** As a shell would take it, whatever it holds. */
function shellWord(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

async function runDeposit(call: Call): Promise<Output> {
  const { book, args, flags, command, has } = call;
  const { currency } = book.settings();
  // Someone at a terminal gets a deposit as it was left. A script says all that it means.
  const isScript = !isInteractive() || has("json");
  const typed = readDeposit({ ...flags, name: args[0] }, book.settings());
  let known: Values = { ...typed, name: args[0] };
  let refused: Awaited<ReturnType<typeof enterDeposit>> = [];
  const current = (): typeof typed => {
    if (isScript) return typed;
    const deposit = openDeposit(book, known);
    known = deposit;
    return deposit;
  };
  if (usesInk(command) && !isScript) {
    const { open } = await import("../../tui/open.tsx");
    const onChange = (changed: Values): void => {
      known = changed;
    };
    await open(async () =>
      (await import("../../tui/book/deposit.tsx")).depositScreen(book, known, onChange),
    );
  } else {
    if (!isScript) known = await askToJoin(book, known);
    const manner = { addsDonors: has("addDonors"), isQuiet: has("json") };
    refused = await enterDeposit(book, current, manner);
  }

  const deposit = current();
  const query = { deposit: deposit.name };
  const totals = book.giftTotals(query);
  const { line, isBalanced } = depositStanding(book, deposit);
  const problems = [
    ...(isBalanced ? [] : [`${line} The gifts stay saved.`]),
    ...(refused.length > 0
      ? [`Not recorded: line ${refused.map((row) => row.line).join(", ")}.`]
      : []),
  ];
  let slip: readonly string[] = [];
  try {
    if (flags.out) slip = [...savedPage(call, PRINTOUTS.gifts.make(book, query)).lines()];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(`The gifts are saved, but not the slip. ${error.reason}`);
  }
  if (problems.length > 0) process.exitCode = EXIT.refused;
  const inBook = command.optsWithGlobals().book ? ` --book ${shellWord(book.path)}` : "";
  const advice = `For its slip: kermis donors gifts --deposit ${shellWord(deposit.name)} --out slip.html${inBook}`;
  const thanks = `For its thank-you letters: kermis donors letters --deposit ${shellWord(deposit.name)} --out letters.html${inBook}`;
  const ending =
    totals.gifts > 0
      ? [
          ...totalsLines(totals, currency, outputWidth()),
          "",
          ...(slip.length > 0 ? slip : [advice]),
          thanks,
        ]
      : [];
  return {
    json: { deposit: deposit.name, ...totals, isBalanced, refused },
    lines: () => [`Deposit ${deposit.name}: ${line}`, ...ending],
    problems,
  };
}

export function addDepositCommands(donors: Command): void {
  bookCommand(donors, {
    usage: "deposit [name]",
    description: `enter a pile of checks and cash; in plain mode, a line each: ${DEPOSIT_LINE}`,
    example: "deposit --fund General --expect 450",
    run: runDeposit,
  })
    .option(...DATE)
    .option("--fund <fund>", "for each gift that names no other")
    .option("--expect <amount>", "what it should come to")
    .option("--add-donors", "add donors who are not in the book, without asking")
    .option("--out <file>", "write the slip to this HTML file")
    .option(...FORCE);

  bookCommand(donors, {
    usage: "edit-deposit <name>",
    description: "change a deposit's name, date or expected sum",
    example: "edit-deposit 2025-12-28 --date 2025-12-29 --gifts-too",
    run(call) {
      needChanges(call);
      return outputOf(
        call.book.editDeposit(call.args[0] ?? "", {
          ...only(call.flags, OPTIONS.deposit),
          giftsToo: call.has("giftsToo"),
        }),
      );
    },
  })
    .option("--name <name>", "its new name")
    .option(...DATE)
    .option("--expect <amount>", "what it should come to")
    .option("--gifts-too", "give its gifts its date");
}

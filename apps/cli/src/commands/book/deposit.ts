import { Refusal } from "@kermis/core";
import {
  DEPOSIT_LINE,
  depositStanding,
  printedGifts,
  readDeposit,
} from "@kermis/core/internal/book";
import type { Command } from "commander";
import { enterDeposit } from "../../plain/deposit.ts";
import { EXIT, outputWidth, usesInk } from "../../terminal.ts";
import { totalsLines } from "../../text/records.ts";
import { bookCommand, type Call, type Output, savedPage } from "./book-command.ts";
import { DATE, FORCE } from "./flags.ts";

async function runDeposit(call: Call): Promise<Output> {
  const { book, args, flags, command, has } = call;
  const { currency } = book.settings();
  const deposit = readDeposit({ ...flags, name: args[0] }, currency);
  let refused: Awaited<ReturnType<typeof enterDeposit>> = [];
  if (usesInk(command) && !has("json")) {
    const { open } = await import("../../tui/open.tsx");
    await open(async () =>
      (await import("../../tui/book/deposit.tsx")).depositScreen(book, deposit),
    );
  } else {
    refused = await enterDeposit(book, deposit, {
      addsDonors: has("addDonors"),
      isQuiet: has("json"),
    });
  }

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
    if (flags.out) slip = [...savedPage(call, printedGifts(book, query)).lines()];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    problems.push(`The gifts are saved, but not the slip. ${error.reason}`);
  }
  if (problems.length > 0) process.exitCode = EXIT.refused;
  const advice = `For its slip: kermis donors gifts --deposit ${JSON.stringify(deposit.name)} --out slip.html`;
  const ending =
    totals.gifts > 0
      ? [
          ...totalsLines(totals, currency, outputWidth()),
          "",
          ...(slip.length > 0 ? slip : [advice]),
        ]
      : [];
  return {
    json: { deposit: deposit.name, ...totals, isBalanced, refused },
    lines: () => [`Deposit ${deposit.name}: ${line}`, ...ending],
    problems,
  };
}

export function addDepositCommand(donors: Command): void {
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
}

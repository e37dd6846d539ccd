import { runDonorDemo } from "@kermis/core";
import { type Page, pageAt } from "@kermis/core/book";
import type { Command } from "commander";
import { demoLines } from "../../plain/demo.ts";
import { say, sayJson, usesInk } from "../../terminal.ts";
import { bookPath, subcommand } from "../shared.ts";
import { openBook, warnOfRepeats } from "./book-command.ts";
import { addChangeCommands } from "./changes.ts";
import { addFileCommands } from "./files.ts";
import { addImportCommand } from "./import.ts";
import { addPageCommands, pageLines } from "./pages.ts";

/** How the help lists them, the everyday ones first. */
const GROUPS = {
  "Everyday commands:": "give deposit import list show gifts summary undo redo",
  "Month's and year's end:":
    "deposits funds sources letters statements close changes export backup restore",
  "Donors:": "add edit remove pledge pledges duplicates merge distinct",
  "Corrections:":
    "edit-gift edit-gifts remove-gift refund remove-refund edit-deposit edit-fund rename-fund history",
  "Setting up, and trying it out:": "settings samples demo",
};

function group(donors: Command): void {
  const order = Object.values(GROUPS).flatMap((names) => names.split(" "));
  const placeOf = (command: Command): number => [...order, command.name()].indexOf(command.name());
  for (const command of donors.commands) {
    const [heading] =
      Object.entries(GROUPS).find(([, names]) => names.split(" ").includes(command.name())) ?? [];
    command.helpGroup(heading ?? "Other pages:");
  }
  (donors.commands as Command[]).sort((a, b) => placeOf(a) - placeOf(b));
}

export function addDonorCommands(donors: Command): void {
  donors.allowExcessArguments().action(async () => {
    const [unknown] = donors.args;
    if (unknown) donors.error(`error: unknown command '${unknown}'`);
    const path = await bookPath(donors);
    if (usesInk(donors)) await (await import("../../tui/open.tsx")).openBook(path);
    else say(pageLines(await openBook(donors), pageAt({ to: "donors" }) as Page, {}));
  });

  subcommand(donors, "demo", "run the Donor class's driver, which stores nothing", "donors demo")
    .option("--json", "print JSON, with money in whole cents")
    .action(async ({ json }: { json?: boolean }) => {
      if (json) sayJson(runDonorDemo());
      else if (usesInk(donors)) await (await import("../../tui/open.tsx")).openDemo();
      else say(demoLines());
    });

  addChangeCommands(donors);
  addPageCommands(donors);
  addImportCommand(donors);
  addFileCommands(donors);
  group(donors);
  donors.hook("preSubcommand", (_donors, command) => warnOfRepeats(command));
}

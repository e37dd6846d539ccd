#!/usr/bin/env node
import { Refusal } from "@kermis/core";
import { KERMIS } from "@kermis/core/words";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { clarified } from "./commands/arguments.ts";
import { addGameCommands } from "./commands/games.ts";
import { addServeCommand } from "./commands/serve.ts";
import { bookPathIfAny, withExample } from "./commands/shared.ts";
import { guardOutput } from "./endings.ts";
import { stopReading } from "./plain/lines.ts";
import { EXIT, usesInk, warn } from "./terminal.ts";

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    return;
  }
  warn(error instanceof Refusal ? error.message : `${KERMIS.unexpected} (${error})`);
  process.exitCode = EXIT.refused;
}

const program = new Command("kermis")
  .description(KERMIS.tagline)
  .version(manifest.version)
  .option("--plain", "plain lines, for screen readers and scripts")
  .option("--book <file>", "the donor book (default: $KERMIS_BOOK, or one in your data folder)")
  .option(
    "--games-only",
    'a stall for guests, with no donor book; its usual ending word is "close"',
  )
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text) => warn(text.trimEnd()) })
  .showHelpAfterError("Add --help to see an example and the options.")
  .exitOverride();

withExample(program, "rps --opponent expert")
  .allowExcessArguments()
  .action(async () => {
    const [unknown] = program.args;
    if (unknown) program.error(`error: unknown command '${unknown}'`);
    const path = await bookPathIfAny(program);
    if (usesInk(program)) return (await import("./tui/open.tsx")).openMenu(path);
    if (!path) return (await import("./plain/stall.ts")).plainStall();
    await (await import("./plain/menu.ts")).plainMenu(() =>
      run([...process.argv.slice(2), "donors"]),
    );
  });
addGameCommands(program);
addServeCommand(program);
const donors = withExample(program.command("donors"), "donors import gifts.csv");
donors.description("keep a donor book; by itself, browse it with the arrow keys");

async function run(given: readonly string[]): Promise<void> {
  // Declaring the book's commands loads the book's code, which a game should not wait for.
  if (given.includes("donors"))
    (await import("./commands/book/donors.ts")).addDonorCommands(donors);
  await program.parseAsync(clarified(program, given), { from: "user" });
}

guardOutput();
run(process.argv.slice(2)).catch(fail).finally(stopReading);

import { join } from "node:path";
import { Refusal } from "@kermis/core";
import { STALL } from "@kermis/core/words";
import type { Command } from "commander";

export function withExample(command: Command, example: string): Command {
  return command.addHelpText("before", `Example: kermis ${example}\n`);
}

export function subcommand(
  parent: Command,
  usage: string,
  description: string,
  example: string,
): Command {
  const command = parent.command(usage).description(description).allowExcessArguments(false);
  return withExample(command, example);
}

/** A flag whose value is refused is wrong usage, and exits as such. */
export function asUsage<Value>(command: Command, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) command.error(`error: ${error.message}`);
    throw error;
  }
}

export async function bookPath(command: Command): Promise<string> {
  const { book, gamesOnly } = command.optsWithGlobals<{ book?: string; gamesOnly?: boolean }>();
  if (gamesOnly) command.error(`error: ${STALL.noBook}`);
  // An unset variable in a script must not fall back on the real book.
  if (book === "") command.error("error: --book needs the name of a file.");
  const chosen = book ?? process.env.KERMIS_BOOK;
  if (chosen) return chosen;
  const { default: envPaths } = await import("env-paths");
  return join(envPaths("kermis", { suffix: "" }).data, "book.sqlite");
}

/** A stall has none. */
export async function bookPathIfAny(command: Command): Promise<string | undefined> {
  return command.optsWithGlobals().gamesOnly ? undefined : bookPath(command);
}

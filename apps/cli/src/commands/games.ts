import { createBot, type Field, type Game, rps } from "@kermis/core";
import { flagOf, GAMES } from "@kermis/core/internal/games";
import { listed } from "@kermis/core/internal/words";
import type { Command } from "commander";
import { answerBot, playPlain } from "../plain/play.ts";
import { usesInk } from "../terminal.ts";
import { asUsage, subcommand } from "./shared.ts";

/** A setting as a flag. One that is false unless it is set to true needs no value. */
function flagFor({ name, label, value, hint, options, kind }: Field): [flag: string, help: string] {
  const flag = flagOf(name);
  const what = label.toLowerCase();
  const on = value === "false" && options?.find((option) => option.value === "true");
  if (on) return [flag, `${what} ${on.label.toLowerCase()}`];
  const names = options?.map((one) => (one.value === value ? `${value} (the default)` : one.value));
  if (names) return [`${flag} <name>`, listed(names)];
  const help = `${what} (default: ${value})${hint ? `. ${hint}` : ""}`;
  return [`${flag} <${kind === "number" ? "n" : "text"}>`, help];
}

function exampleOf({ name, fields }: Game): string {
  const flags = fields.flatMap((field) => {
    const last = field.options?.at(-1);
    return last ? [flagFor(field)[0].replace("<name>", last.value)] : [];
  });
  return [name, ...flags].join(" ");
}

function addGameCommand(program: Command, game: Game): Command {
  const description = `play ${game.title.toLowerCase()}`;
  const command = subcommand(program, game.name, description, exampleOf(game));
  for (const field of game.fields) command.option(...flagFor(field));
  command.option("--seed <text>", "make the game repeatable");
  return command.action(async (options: Record<string, string>) => {
    const state = asUsage(command, () => game.start(game.readSettings(options), options.seed));
    if (usesInk(command)) await (await import("../tui/open.tsx")).openGame(game, state);
    else await playPlain(game, state);
  });
}

function addBotCommand(rpsCommand: Command): void {
  subcommand(
    rpsCommand,
    "bot",
    "play for a tournament program: new, move, saw THROW",
    "rps bot --opponent expert",
  ).action(async (_options, command: Command) => {
    const { opponent, seed } = command.optsWithGlobals<Record<string, string>>();
    await answerBot(asUsage(command, () => createBot(opponent, seed)));
  });
}

export function addGameCommands(program: Command): void {
  for (const game of GAMES) {
    const command = addGameCommand(program, game);
    if (game === rps) addBotCommand(command);
  }
}

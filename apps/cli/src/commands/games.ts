import { bottles, createBot, type Game, rps } from "@kermis/core";
import type { Command } from "commander";
import { answerBot, playPlain } from "../plain/play.ts";
import { usesInk } from "../terminal.ts";
import { asUsage, subcommand } from "./shared.ts";

const SEED = ["--seed <text>", "make the game repeatable"] as const;
const OPPONENT = ["--opponent <name>", "random (the default), percentile or expert"] as const;

/** The flags have the same names as the game's settings. */
function playing(game: Game): (options: Record<string, string>, command: Command) => Promise<void> {
  return async (options, command) => {
    const state = asUsage(command, () => game.start(game.readSettings(options), options.seed));
    if (usesInk(command)) await (await import("../tui/open.tsx")).openGame(game, state);
    else await playPlain(game, state);
  };
}

export function addGameCommands(program: Command): void {
  const rpsCommand = subcommand(
    program,
    "rps",
    "play rock-paper-scissors",
    "rps --opponent expert --best-of 5",
  )
    .option(...OPPONENT)
    .option("--best-of <n>", "play a match of an odd number of rounds")
    .option(...SEED)
    .action(playing(rps));

  subcommand(
    rpsCommand,
    "bot",
    "play for a tournament program: new, move, saw THROW",
    "rps bot --opponent expert",
  ).action(async (_options, command: Command) => {
    const { opponent, seed } = command.optsWithGlobals<Record<string, string>>();
    await answerBot(asUsage(command, () => createBot(opponent, seed)));
  });

  subcommand(
    program,
    "bottles",
    "play 21 water bottles",
    "bottles --bottles 30 --max-pick 3 --level easy",
  )
    .option("--bottles <n>", "how many there are (default: 21)")
    .option("--max-pick <n>", "the largest pick (default: 4)")
    .option("--last-wins", "the last bottle wins")
    .option("--level <level>", "perfect (the default) or easy")
    .option(...SEED)
    .action(playing(bottles));
}

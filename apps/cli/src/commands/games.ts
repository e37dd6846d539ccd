import {
  createBot,
  type Field,
  flagOf,
  GAMES,
  type Game,
  type Mode,
  modesOf,
  Refusal,
  readWholeNumber,
  rps,
  type Values,
} from "@kermis/core";
import { listed } from "@kermis/core/words";
import { type Command, Option } from "commander";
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

/** The mode that the flags ask for. A flag that the mode would ignore is refused. */
function modeFor(game: Game, options: Values): Mode {
  const rule = { what: "The number of players", least: 1, most: 2 };
  const isForTwo = readWholeNumber(options.players ?? 1, rule) === 2;
  if (isForTwo && options.challenge) throw new Refusal("A challenge is for one player.");
  const [play, ...others] = modesOf(game);
  const mode =
    others.find(({ name }) => (name === "friend" ? isForTwo : options.challenge)) ?? play;
  const unused = game.fields.find(
    (field) => options[field.name] !== undefined && !mode.game.fields.includes(field),
  );
  if (!unused) return mode;
  throw new Refusal(
    `${flagOf(unused.name)} cannot be used with ${isForTwo ? "--players 2" : "--challenge"}.`,
  );
}

function addGameCommand(program: Command, game: Game): Command {
  const description = `play ${game.title.toLowerCase()}`;
  const command = subcommand(program, game.name, description, exampleOf(game));
  for (const field of game.fields) command.option(...flagFor(field));
  if (game.friend) command.option("--players <n>", "2 to play a friend at this keyboard");
  if (game.challenge) command.option("--challenge", "play for a place in the top ten");
  command.option("--seed <text>", "make the game repeatable");
  return command.action(async (options: Values) => {
    const mode = asUsage(command, () => modeFor(game, options));
    const played =
      mode.name === "challenge"
        ? (await import("../plain/scores.ts")).withOurBoard(mode.game)
        : mode.game;
    const state = asUsage(command, () => played.start(played.readSettings(options), options.seed));
    if (usesInk(command)) await (await import("../tui/open.tsx")).openGame(played, state);
    else await playPlain(played, state);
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

function addScoresCommand(program: Command): void {
  subcommand(program, "scores", "show the top ten of each challenge", "scores --remove ABC")
    .option("--json", "print JSON")
    .option("--remove <initials>", "take these initials off every board")
    .addOption(new Option("--clear", "remove every score").conflicts("remove"))
    .action(async (options) => (await import("../plain/scores.ts")).showScores(options));
}

export function addGameCommands(program: Command): void {
  for (const game of GAMES) {
    const command = addGameCommand(program, game);
    if (game === rps) addBotCommand(command);
  }
  addScoresCommand(program);
}

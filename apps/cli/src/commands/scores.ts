import { join } from "node:path";
import type { Game } from "@kermis/core";
import { type Mode, SCORES } from "@kermis/core/internal/games";
import type { Scores } from "@kermis/core/internal/scores";
import { type Command, Option } from "commander";
import { confirm } from "../plain/lines.ts";
import { isInteractive, say, sayJson } from "../terminal.ts";
import { subcommand } from "./shared.ts";

interface ScoresOptions {
  readonly json?: boolean;
  readonly remove?: string;
  readonly clear?: boolean;
}

export async function scoresPath(): Promise<string> {
  if (process.env.KERMIS_SCORES) return process.env.KERMIS_SCORES;
  const { default: envPaths } = await import("env-paths");
  return join(envPaths("kermis", { suffix: "" }).data, "scores.jsonl");
}

export async function openScores(): Promise<Scores> {
  const { Scores } = await import("@kermis/core/internal/scores");
  return new Scores(await scoresPath());
}

/** A challenge is played with the board. No other game loads it. */
export async function gameFor({ name, game }: Mode): Promise<Game> {
  if (name !== "challenge") return game;
  const { withBoard } = await import("@kermis/core/internal/scores");
  return withBoard(game, await openScores());
}

async function showScores({ json, remove, clear }: ScoresOptions): Promise<void> {
  const { allBoards, boardLines, removedText } = await import("@kermis/core/internal/scores");
  const scores = await openScores();
  if (clear && isInteractive() && !(await confirm(SCORES.clearQuestion))) return say([SCORES.kept]);
  let removed: number | undefined;
  if (remove !== undefined) removed = scores.remove(remove);
  if (clear) removed = scores.clear();
  if (json) return sayJson(scores.all());
  if (removed !== undefined) return say([removedText(removed)]);
  const boards = allBoards(scores).map((board) => boardLines(board).map(({ text }) => text));
  say(boards.flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines)));
}

export function addScoresCommand(program: Command): void {
  subcommand(program, "scores", "show the top ten of each challenge", "scores --remove ABC")
    .option("--json", "print JSON")
    .option("--remove <initials>", "take these initials off every board")
    .addOption(new Option("--clear", "remove every score").conflicts("remove"))
    .action(showScores);
}

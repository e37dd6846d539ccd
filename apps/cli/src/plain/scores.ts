// Loaded only when the board is needed, so that other games do not wait for it.

import { join } from "node:path";
import { type Challenge, type Game, SCORES } from "@kermis/core";
import { allBoards, boardLines, removedText, Scores, withBoard } from "@kermis/core/scores";
import envPaths from "env-paths";
import { isInteractive, say, sayJson } from "../terminal.ts";
import { confirm } from "./lines.ts";

interface ScoresOptions {
  readonly json?: boolean;
  readonly remove?: string;
  readonly clear?: boolean;
}

export function scoresPath(): string {
  return process.env.KERMIS_SCORES || join(envPaths("kermis", { suffix: "" }).data, "scores.jsonl");
}

export function openScores(): Scores {
  return new Scores(scoresPath());
}

export function withOurBoard(challenge: Challenge): Game {
  return withBoard(challenge, openScores());
}

export async function showScores({ json, remove, clear }: ScoresOptions): Promise<void> {
  const scores = openScores();
  if (clear && isInteractive() && !(await confirm(SCORES.clearQuestion))) return say([SCORES.kept]);
  let removed: number | undefined;
  if (remove !== undefined) removed = scores.remove(remove);
  if (clear) removed = scores.clear();
  if (json) return sayJson(scores.all());
  if (removed !== undefined) return say([removedText(removed)]);
  const boards = allBoards(scores).map((board) => boardLines(board).map(({ text }) => text));
  say(boards.flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines)));
}

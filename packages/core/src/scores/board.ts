import { Refusal } from "../base/refusal.ts";
import { counted, printable } from "../base/text.ts";
import type { Challenge, Line } from "../games/types.ts";
import { SCORES } from "../games/words.ts";
import { CHALLENGES, type Scores } from "./scores.ts";

export interface BoardRow {
  readonly place: number;
  readonly initials: string;
  readonly score: string;
  readonly date: string;
  /** Whether it is the score that was just signed. */
  readonly isNew: boolean;
}

/** One challenge's top ten, ready to draw. */
export interface Board {
  readonly game: string;
  readonly title: string;
  readonly scoredAs: string;
  readonly rows: readonly BoardRow[];
  /** The rows as text, for a terminal. */
  readonly lines: readonly Line[];
}

export function boardOf(scores: Scores, challenge: Challenge, newRunId?: string | null): Board {
  const rows = scores.top(challenge).map(({ initials, score, date, runId }, at) => ({
    place: at + 1,
    initials: printable(initials),
    score: challenge.scoreText(score),
    date,
    isNew: runId === newRunId,
  }));
  return {
    game: challenge.name,
    title: challenge.title,
    scoredAs: challenge.scoredAs,
    rows,
    lines: linesOf(rows),
  };
}

export function allBoards(scores: Scores): Board[] {
  return CHALLENGES.map((challenge) => boardOf(scores, challenge));
}

/** A line for each challenge that was signed today, under a heading. It never fails a menu. */
export function todaysBest(scores: Scores): string[] {
  try {
    const lines = CHALLENGES.flatMap((challenge) => {
      const best = scores.bestToday(challenge);
      const each = best.map((it) => `${printable(it.initials)} ${challenge.scoreText(it.score)}`);
      return best.length > 0 ? `${challenge.title}: ${each.join(" · ")}` : [];
    });
    return [SCORES.today, ...(lines.length > 0 ? lines : [SCORES.noneToday])];
  } catch (error) {
    if (error instanceof Refusal) return [SCORES.today, SCORES.unreadable];
    throw error;
  }
}

export const NO_SCORES = "Nobody has signed yet. Be the first!";

function linesOf(rows: readonly BoardRow[]): Line[] {
  if (rows.length === 0) return [{ text: NO_SCORES }];
  return rows.map(({ place, initials, score, date, isNew }) => ({
    text: `${`${place}.`.padStart(3)} ${initials.padEnd(3)} ${score.padStart(4)}  ${date}${isNew ? "  (you)" : ""}`,
    tone: isNew ? "good" : undefined,
  }));
}

export function boardLines(board: Board): Line[] {
  return [{ text: board.title }, { text: board.scoredAs, tone: "quiet" }, ...board.lines];
}

export function removedText(count: number): string {
  return `Removed ${counted(count, "score")}.`;
}

import { Refusal } from "../base/refusal.ts";
import type { Prompt } from "../games/dialogue.ts";
import type { Challenge, Choice, Game, Line, View } from "../games/types.ts";
import { SCORES } from "../games/words.ts";
import { type Board, boardOf } from "./board.ts";
import { PLACES, PLACES_TODAY, type Scores, whyTooLow } from "./scores.ts";

/** A view that may come with the board, once it was signed. */
export interface BoardView extends View {
  readonly board?: Board;
}

interface Signable {
  readonly run: unknown;
  readonly isAsking?: boolean;
  /** The question was skipped, perhaps by one Enter too many, and can be asked for again. */
  readonly isSkipped?: boolean;
  /** What the board has to say of the run. */
  readonly note?: Line;
  readonly isSigned?: boolean;
  readonly problem?: string;
}

const INITIALS: Prompt = {
  question: "Your initials for the board?",
  hint: "up to 3, or none",
  choices: [],
  entry: "text",
};

const SIGN: Choice = { answer: "sign", label: "Sign the board", key: "i" };

const NOT_ON_BOARD: Line = {
  text: "Your score is not on the board: better ones filled the top ten, or it was removed.",
};

const LAST_CHANCE: Prompt = {
  question: "Sign after all, or leave?",
  hint: "sign/quit",
  choices: [SIGN, { answer: "quit", label: "Leave", key: "l" }],
};

/** The challenge, asking for initials when a run makes the top ten. Its answers use the file. */
export function withBoard(
  challenge: Challenge,
  scores: Scores,
  { isForGuests = false } = {},
): Game<object, Signable> {
  function reasonOf(error: unknown): string {
    if (!(error instanceof Refusal)) throw error;
    // A fault of the file names its path, which is the host's business.
    return isForGuests && error.field !== "initials" ? SCORES.unreadable : error.reason;
  }

  function offer(run: unknown, score: number): Signable {
    const tooLow = whyTooLow(challenge, score);
    if (tooLow) return { run, note: { text: tooLow } };
    const ahead = scores.top(challenge).filter((one) => one.score >= score);
    const tenth = ahead[PLACES - 1];
    const aheadToday = scores.bestToday(challenge).filter((one) => one.score >= score);
    if (tenth && aheadToday.length < PLACES_TODAY)
      return { run, isAsking: true, note: { text: "That is among today's best!", tone: "good" } };
    if (tenth)
      return {
        run,
        note: { text: `To make the top ten, beat ${challenge.scoreText(tenth.score)}.` },
      };
    return {
      run,
      isAsking: true,
      note: { text: `That makes the top ten, in place ${ahead.length + 1}!`, tone: "good" },
    };
  }

  function play({ run: before, isSkipped }: Signable, text: string): Signable {
    if (isSkipped && text.trim().toLowerCase() === SIGN.answer)
      return { run: before, isAsking: true };
    const run = challenge.answer(before, text);
    const result = challenge.result(run);
    if (!result) return { run };
    if (challenge.result(before))
      return { run, isSkipped: isSkipped && challenge.view(run).phase !== "over" };
    if (!result.runId)
      return { run, note: { text: "A game with a seed cannot go on the board.", tone: "quiet" } };
    try {
      return offer(run, result.score);
    } catch (error) {
      return { run, note: { text: reasonOf(error), tone: "bad" } };
    }
  }

  function sign(state: Signable, text: string): Signable {
    const { run } = state;
    if (text.trim() === "")
      return { run, isSkipped: true, note: { text: "Nothing was signed.", tone: "quiet" } };
    if (text.trim().toLowerCase() === "quit") return play(state, text);
    try {
      scores.sign(challenge, run, text);
      return { run, isSigned: true };
    } catch (error) {
      return { ...state, problem: reasonOf(error) };
    }
  }

  /** Read afresh each time, since the host may have removed the initials. */
  function signedView(run: unknown): Pick<BoardView, "lines" | "board"> {
    try {
      const { runId } = challenge.result(run) ?? {};
      const board = boardOf(scores, challenge, runId);
      const own = board.rows.find(({ isNew }) => isNew);
      const ofToday = scores.bestToday(challenge).find((one) => one.runId === runId);
      const cheer = own
        ? `${own.initials} is on the board, in place ${own.place}!`
        : ofToday && `${ofToday.initials} is among today's best!`;
      return { lines: [cheer ? { text: cheer, tone: "good" } : NOT_ON_BOARD], board };
    } catch (error) {
      return { lines: [{ text: reasonOf(error), tone: "bad" }] };
    }
  }

  function view({ run, isAsking, isSkipped, isSigned, note, problem }: Signable): BoardView {
    const shown = challenge.view(run);
    if (isSigned) return { ...shown, ...signedView(run) };
    const lines = [...shown.lines, ...(note ? [note] : [])];
    // A run that was left is over, but may still be signed.
    if (isAsking)
      return {
        ...shown,
        ...INITIALS,
        phase: "between",
        lines,
        problem: problem ?? null,
        extras: [],
      };
    if (isSkipped && !shown.question) return { ...shown, ...LAST_CHANCE, phase: "between", lines };
    return { ...shown, lines, extras: isSkipped ? [...shown.extras, SIGN] : shown.extras };
  }

  return {
    ...challenge,
    start: (settings, seed) => ({ run: challenge.start(settings, seed) }),
    answer: (state, text) => (state.isAsking ? sign(state, text) : play(state, text)),
    view,
    result: ({ run }) => challenge.result(run),
  };
}

import { derive, freshSeed } from "../base/random.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import type { Choice, Line, Player, View } from "./types.ts";

/** The part of its state that every game has. */
export interface BaseState {
  readonly seed: string;
  /** Whether the user chose the seed. */
  readonly isSeeded: boolean;
  readonly said: readonly Line[];
  readonly problem: string | null;
}

/** A word that works beside the answers to the question. */
export interface Extra<State> extends Choice {
  /** Null for a word that is only there to say why it does not work. */
  readonly help: string | null;
  /** Why it has nothing to give now, or null if it has. */
  unavailable(state: State): string | null;
  run(state: State): State;
}

const YES_OR_NO: readonly Choice[] = [
  { answer: "yes", label: "Yes", key: "y" },
  { answer: "no", label: "No", key: "n" },
];

/** Against the computer, the user is the first player. */
export const YOU: Player = 1;
export const COMPUTER: Player = 2;

export function otherThan(player: Player): Player {
  return player === 1 ? 2 : 1;
}

/** The part of a view that asks. */
export type Prompt = Pick<View, "question" | "hint" | "choices" | "entry">;

export const NO_PROMPT: Prompt = { question: null, hint: "yes/no", choices: [] };

export function yesOrNo(question: string): Prompt {
  return { question, hint: "yes/no", choices: YES_OR_NO };
}

export const PLAY_AGAIN: Prompt = yesOrNo("Do you want to play again?");

export function headlineFor(winner: Player | null): Line {
  if (winner === null) return { text: "A tie" };
  return winner === YOU
    ? { text: "You win!", tone: "good" }
    : { text: "Computer wins", tone: "bad" };
}

export const GOODBYE: Line = { text: "Thanks for playing!" };

const MAX_SEED_LENGTH = 200;

export function beginState(seed: string | undefined, opening: readonly Line[]): BaseState {
  if (seed === undefined)
    return { seed: freshSeed(), isSeeded: false, said: opening, problem: null };
  if (seed.length > MAX_SEED_LENGTH) {
    throw new Refusal(`A seed can have at most ${MAX_SEED_LENGTH} characters.`, "seed");
  }
  const warning: Line = {
    text: "This game has a seed: it is repeatable, and so not secret.",
    tone: "quiet",
  };
  return { seed, isSeeded: true, said: [warning, ...opening], problem: null };
}

/** Names one run of a challenge. A seeded run could have been rehearsed, and gets no name. */
export function runIdOf({ seed, isSeeded }: BaseState, run: number): string | null {
  return isSeeded ? null : derive(seed, `run/${run}`).slice(0, 32);
}

export function say<State extends BaseState>(state: State, ...said: Line[]): State {
  return { ...state, said, problem: null };
}

export function whyNot(word: string, advice: string): string {
  const cause = word === "" ? "Nothing was typed." : `${quote(word)} is not an answer here.`;
  return `${cause} ${advice}`;
}

export function askAgain<State extends BaseState>(
  state: State,
  word: string,
  advice: string,
): State {
  return { ...state, problem: whyNot(word, advice) };
}

export function answerYesOrNo<State extends BaseState>(
  state: State,
  word: string,
  next: (yes: boolean) => State,
): State {
  const choice = YES_OR_NO.find(({ answer, key }) => word === answer || word === key);
  return choice ? next(choice.answer === "yes") : askAgain(state, word, "Answer yes or no.");
}

export function availableExtras<State>(state: State, extras: readonly Extra<State>[]): Choice[] {
  return extras
    .filter((extra) => extra.unavailable(state) === null)
    .map(({ answer, label, key }) => ({ answer, label, key }));
}

export interface Conversation<State> {
  readonly extras: readonly Extra<State>[];
  quit(state: State): State;
  reply(state: State, word: string): State;
}

/** Handles what all games share (case, spaces, help, quit, extra words), and passes on the rest. */
export function converse<State extends BaseState>(
  state: State,
  text: string,
  { extras, quit, reply }: Conversation<State>,
): State {
  const word = text.trim().toLowerCase();
  if (word === "quit") return quit(state);
  if (word === "help") {
    const lines = extras.flatMap(({ answer, help }) =>
      help ? { text: `${answer}: ${help}` } : [],
    );
    return say(state, ...lines, { text: "quit: leave the game" });
  }
  const extra = extras.find(({ answer }) => answer === word);
  if (!extra) return reply(state, word);
  const problem = extra.unavailable(state);
  return problem === null ? extra.run(state) : { ...state, problem };
}

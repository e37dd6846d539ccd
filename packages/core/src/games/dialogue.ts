import type { Field, Values } from "../base/fields.ts";
import { freshSeed } from "../base/random.ts";
import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";

export interface Line {
  readonly text: string;
  /** How to stress the line. The words alone always carry the meaning. */
  readonly tone?: "good" | "bad" | "quiet" | "code";
}

export interface Choice {
  /** The text to send to `answer`. */
  readonly answer: string;
  readonly label: string;
  /** A shortcut, for front ends that read single keys. */
  readonly key: string;
  /** Other words that mean the same. */
  readonly spellings?: readonly string[];
}

/** All that a front end may show. It is built field by field, so no secret can slip into it. */
export interface View<Scene = unknown> {
  readonly phase: "between" | "playing" | "over";
  /** The settings in a few words. */
  readonly caption: string;
  readonly lines: readonly Line[];
  /** Why the last answer was not taken. The game is then as it was. */
  readonly problem: string | null;
  /** Null once the game is over. */
  readonly question: string | null;
  /** The valid answers in short, such as "yes/no". */
  readonly hint: string;
  /** Every valid answer to the question. Ink and the site offer only these. */
  readonly choices: readonly Choice[];
  /** The extra words that have something to give right now, such as "hint". */
  readonly extras: readonly Choice[];
  /** What a picture of the game needs. */
  readonly scene: Scene;
}

/**
 * A game is pure functions over a state that never changes, and it owns the whole conversation.
 * A state is only for handing back to its game: its members are not promised, and it is not JSON.
 */
export interface Game<Settings = object, State = unknown, Scene = unknown> {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  readonly fields: readonly Field[];
  /** Turns typed values into settings, or throws a Refusal. A missing value takes its default. */
  readSettings(values: Values): Settings;
  /** With a seed the game is repeatable. Without one its randomness is cryptographic. */
  start(settings?: Partial<Settings>, seed?: string): State;
  answer(state: State, text: string): State;
  view(state: State): View<Scene>;
}

/** The part of its state that every game has. */
export interface BaseState {
  readonly seed: string;
  readonly said: readonly Line[];
  readonly problem: string | null;
}

/** A word that works beside the answers to the question. */
export interface Extra<State> extends Choice {
  readonly help: string;
  /** Why it has nothing to give now, or null if it has. */
  unavailable(state: State): string | null;
  run(state: State): State;
}

export const YES_OR_NO: readonly Choice[] = [
  { answer: "yes", label: "Yes", key: "y" },
  { answer: "no", label: "No", key: "n" },
];

export const GOODBYE: Line = { text: "Thanks for playing!" };

const MAX_SEED_LENGTH = 200;

export function beginState(seed: string | undefined, opening: readonly Line[]): BaseState {
  if (seed === undefined) return { seed: freshSeed(), said: opening, problem: null };
  if (seed.length > MAX_SEED_LENGTH) {
    throw new Refusal(`A seed can have at most ${MAX_SEED_LENGTH} characters.`, "seed");
  }
  const warning: Line = {
    text: "This game has a seed: it is repeatable, and so not secret.",
    tone: "quiet",
  };
  return { seed, said: [warning, ...opening], problem: null };
}

export function say<State extends BaseState>(state: State, ...said: Line[]): State {
  return { ...state, said, problem: null };
}

export function askAgain<State extends BaseState>(
  state: State,
  word: string,
  advice: string,
): State {
  const cause = word === "" ? "Nothing was typed." : `${quote(word)} is not an answer here.`;
  return { ...state, problem: `${cause} ${advice}` };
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

interface Conversation<State> {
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
    const help = extras.map((extra) => ({ text: `${extra.answer}: ${extra.help}` }));
    return say(state, ...help, { text: "quit: leave the game" });
  }
  const extra = extras.find(({ answer }) => answer === word);
  if (!extra) return reply(state, word);
  const problem = extra.unavailable(state);
  return problem === null ? extra.run(state) : { ...state, problem };
}

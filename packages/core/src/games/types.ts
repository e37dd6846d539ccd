import type { Field, Values } from "../base/fields.ts";

export interface Line {
  readonly text: string;
  /** How to stress the line. The words alone always carry the meaning. */
  readonly tone?: "good" | "bad" | "quiet" | "code";
  /** The rest of the view, or an extra word, tells this too. A screen may leave it out. */
  readonly isDetail?: boolean;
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
  /** Leaving now would give up a match or a challenge, and is worth asking about first. */
  readonly isAtStake?: boolean;
  /** The settings in a few words. */
  readonly caption: string;
  /** The verdict in a word or two, to be drawn large. The lines tell it too. */
  readonly headline?: Line;
  readonly lines: readonly Line[];
  /** Why the last answer was not taken. The game is then as it was. */
  readonly problem: string | null;
  /** Null once the game is over. */
  readonly question: string | null;
  /** The valid answers in short, such as "yes/no". */
  readonly hint: string;
  /** Every valid answer to the question. Ink and the site offer only these. */
  readonly choices: readonly Choice[];
  /**
   * How the answer is given, if not by picking a choice in plain sight: typed as a number, typed
   * freely (there are no choices then), or kept from someone who sees the same screen.
   */
  readonly entry?: "number" | "text" | "secret";
  /** The extra words that have something to give right now, such as "hint". */
  readonly extras: readonly Choice[];
  /** What a picture of the game needs. */
  readonly scene: Scene;
}

/** Against the computer, the user is 1. */
export type Player = 1 | 2;

export interface Result {
  /** Null for a draw, or for a challenge that has only a score. */
  readonly winner: Player | null;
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
  /** How the latest game ended. Null while one is being played. */
  result?(state: State): Result | null;
  /** The same game for two people. */
  readonly friend?: FriendGame;
  readonly challenge?: Challenge;
}

/** Its `answer` and `view` suit one keyboard: they are for whoever is next to move. */
export interface FriendGame<State = unknown> extends Game<object, State> {
  answerAs(state: State, player: Player, text: string): State;
  /** All that this player may see. While they wait for the other, it has no choices. */
  viewFor(state: State, player: Player): View;
}

export interface ChallengeResult extends Result {
  /** Higher is better. */
  readonly score: number;
  /** Names the run, so that it can be signed only once. Null if it had a seed. */
  readonly runId: string | null;
}

/** A game with fixed terms, so that scores can be compared. */
export interface Challenge<State = unknown> extends Game<object, State> {
  /** What a score counts, as in "Wins less losses". */
  readonly scoredAs: string;
  /** A lower score gets no place, even on an empty board. */
  readonly leastScore?: number;
  scoreText(score: number): string;
  result(state: State): ChallengeResult | null;
}

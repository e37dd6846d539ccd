import { capitalized } from "../../base/text.ts";
import type { BaseState } from "../dialogue.ts";
import type { Player } from "../types.ts";
import type { Habits } from "./habits.ts";
import {
  type Opponent,
  type Round,
  type RoundOutcome,
  type RoundResult,
  THROWS,
  type Throw,
} from "./rules.ts";
import { type Score, sideOf, winnerOf } from "./score.ts";
import type { Seal } from "./seal.ts";
import type { RpsSettings } from "./settings.ts";

export interface SealedThrow extends RoundResult {
  readonly seal: Seal;
}

/** Holds the hidden throw: show a view of it, never the state itself. */
export interface RpsState extends BaseState {
  readonly settings: RpsSettings;
  readonly step: "invite" | "throw" | "again" | "over";
  readonly opponent: Opponent;
  readonly roundsPlayed: number;
  readonly score: Score;
  readonly habits: Habits;
  /** The computer's throw, while the player's is awaited. */
  readonly sealed: SealedThrow | null;
  readonly last: { readonly round: Round; readonly why: string; readonly seal: Seal } | null;
  /** Whether the hands show the last round, and whether that was the latest answer. */
  readonly hands: "empty" | "just-thrown" | "thrown";
}

export interface Hand {
  readonly name: string;
  readonly score: number;
  /** Null until a finished round is on show. */
  readonly shape: Throw | null;
  readonly hasWon: boolean;
}

/** What a picture needs, in every mode. */
export interface HandsScene {
  /** Left, then right. */
  readonly hands: readonly [Hand, Hand];
  /** The words to count in before showing the round. Empty unless it has just been thrown. */
  readonly count: readonly string[];
  /** The rounds that the score counts, which tells one round from another just like it. */
  readonly rounds: number;
}

export interface RpsScene extends HandsScene {
  /** The finished round on show, if any. */
  readonly round: (Round & { readonly outcome: RoundOutcome }) | null;
  readonly score: Score;
}

export const COUNT: readonly string[] = THROWS.map((name) => `${capitalized(name)}!`);

export function handOf(player: Player, name: string, score: Score, round: Round | null): Hand {
  const side = sideOf(player);
  const hasWon = round !== null && winnerOf(round) === player;
  return { name, score: score[side], shape: round?.[side] ?? null, hasWon };
}

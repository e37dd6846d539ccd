import type { BaseState } from "../dialogue.ts";
import type { Habits } from "./habits.ts";
import type { Decision, Opponent } from "./opponent.ts";
import type { Outcome, Round } from "./rules.ts";
import type { HandsScene } from "./scene.ts";
import type { Score } from "./score.ts";
import type { Seal } from "./seal.ts";
import type { RpsSettings } from "./settings.ts";

export interface SealedThrow extends Decision {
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

export interface RpsScene extends HandsScene {
  /** The finished round on show, if any. */
  readonly round: (Round & { readonly outcome: Outcome }) | null;
  readonly score: Score;
}

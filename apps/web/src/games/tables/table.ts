import type { Mode, Player, View } from "@kermis/core";
import type { Response } from "express";
import { newToken } from "../../http.ts";
import { LIMITS } from "../../limits/limits.ts";
import { type Audience, tell } from "../streams.ts";

export type FriendMode = Extract<Mode, { name: "friend" }>;

export interface Seat {
  readonly player: Player;
  /** What its player's cookie holds. The link alone gives no seat once both are taken. */
  readonly token: string;
  readonly streams: Audience;
  /** Changes with this player's own moves, so the other's move does not spoil a form in flight. */
  turn: string;
  isAway: boolean;
  awayTimer?: NodeJS.Timeout;
}

/** Where two friends play. */
export class Table {
  readonly id = newToken();
  readonly mode: FriendMode;
  readonly #seats: Seat[] = [];
  #state: unknown;
  #changes = 0;
  moves = 0;

  constructor(mode: FriendMode, state: unknown) {
    this.mode = mode;
    this.#state = state;
  }

  get path(): string {
    return `/table/${this.id}`;
  }

  get version(): string {
    return `${this.#changes}`;
  }

  get isFull(): boolean {
    return this.#seats.length === 2;
  }

  get isOver(): boolean {
    return this.mode.game.view(this.#state).phase === "over";
  }

  seatOf(token: string): Seat | undefined {
    return this.#seats.find((seat) => seat.token === token);
  }

  across(seat: Seat): Seat | undefined {
    return this.#seats.find((other) => other !== seat);
  }

  sit(token: string): void {
    const player = this.#seats.length === 0 ? 1 : 2;
    this.#seats.push({ player, token, streams: new Set(), turn: newToken(), isAway: false });
    if (this.isFull) this.moves++;
    this.#changed();
  }

  viewFor({ player }: Seat): View {
    return this.mode.game.viewFor(this.#state, player);
  }

  /** Returns why the answer was not taken, if it was not. The other player never hears of that. */
  answer(seat: Seat, text: string): string | null {
    const { game } = this.mode;
    const state = game.answerAs(this.#state, seat.player, text);
    const { problem } = game.viewFor(state, seat.player);
    if (problem) return problem;
    this.#state = state;
    this.moves++;
    seat.turn = newToken();
    this.#changed();
    return null;
  }

  markPresent(seat: Seat): void {
    if (!seat.isAway) return;
    seat.isAway = false;
    this.#changed();
  }

  /** A player is away once their last stream has been closed for a moment. */
  watch(seat: Seat, stream: Response): void {
    clearTimeout(seat.awayTimer);
    stream.once("close", () => {
      clearTimeout(seat.awayTimer);
      seat.awayTimer = setTimeout(() => {
        seat.isAway = seat.streams.size === 0;
        if (seat.isAway) this.#changed();
      }, LIMITS.awayMs).unref();
    });
  }

  /** Sends both players to look again, and they find it gone. */
  close(): void {
    this.#changed();
  }

  #changed(): void {
    this.#changes++;
    for (const { streams } of this.#seats) tell(streams, this.version);
  }
}

import { bottles } from "./bottles/game.ts";
import { rps } from "./rps/game.ts";
import type { Challenge, FriendGame, Game } from "./types.ts";

/** The menus, commands, flags, routes and home page all follow from this list, in its order. */
export const GAMES: readonly Game[] = [rps, bottles];

export type Mode = { readonly label: string } & (
  | { readonly name: "play"; readonly game: Game }
  | { readonly name: "challenge"; readonly game: Challenge }
  | { readonly name: "friend"; readonly game: FriendGame }
);

/** The ways to play a game, as the menus and the home page offer them. */
export function modesOf(game: Game): [Mode, ...Mode[]] {
  const modes: [Mode, ...Mode[]] = [{ name: "play", label: "Play", game }];
  if (game.challenge) modes.push({ name: "challenge", label: "Challenge", game: game.challenge });
  if (game.friend) modes.push({ name: "friend", label: "Friend", game: game.friend });
  return modes;
}

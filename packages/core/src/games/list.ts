import { bottles } from "./bottles/game.ts";
import { rps } from "./rps/game.ts";
import type { Game } from "./types.ts";

/** The menus, commands, flags, routes and home page all follow from this list, in its order. */
export const GAMES: readonly Game[] = [rps, bottles];

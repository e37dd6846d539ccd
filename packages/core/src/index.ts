export type { Field, FieldOption, Values } from "./base/fields.ts";
export { Refusal, type Remedy } from "./base/refusal.ts";
export { type DemoStep, runDonorDemo } from "./donors/demo.ts";
export { Donor } from "./donors/donor.ts";
export type { Rating } from "./donors/rating.ts";
export { bottles } from "./games/bottles/game.ts";
export type { BottlesSettings } from "./games/bottles/settings.ts";
export type { BottlesScene, BottlesState } from "./games/bottles/state.ts";
export { type Bot, createBot } from "./games/rps/bot.ts";
export { rps } from "./games/rps/game.ts";
export type { Throw } from "./games/rps/rules.ts";
export type { RpsSettings } from "./games/rps/settings.ts";
export type { RpsScene, RpsState } from "./games/rps/state.ts";
export type {
  Challenge,
  ChallengeResult,
  Choice,
  FriendGame,
  Game,
  Line,
  Player,
  Result,
  View,
} from "./games/types.ts";

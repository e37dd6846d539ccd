export { readWholeNumber } from "../../base/fields.ts";
export { flagOf } from "../../base/refusal.ts";
export { WHY_JOHN_IS_LOW } from "../../donors/demo.ts";
export * from "../../donors/driver.ts";
export type { ShelfScene } from "../../games/bottles/state.ts";
export { GAMES, type Mode, modesOf } from "../../games/list.ts";
export type { Hand, HandsScene } from "../../games/rps/state.ts";
export * from "../../games/words.ts";

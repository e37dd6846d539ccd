export { readWholeNumber } from "../../base/fields.ts";
export { flagOf } from "../../base/refusal.ts";
export { WHY_JOHN_IS_LOW } from "../../donors/demo.ts";
export type { ShelfScene } from "../../games/bottles/state.ts";
export { otherThan } from "../../games/dialogue.ts";
export { GAMES } from "../../games/list.ts";
export { type Mode, modesOf } from "../../games/modes.ts";
export type { Hand, HandsScene } from "../../games/rps/scene.ts";
export * from "../../games/words.ts";

export * from "../scores/board.ts";
export { Scores } from "../scores/scores.ts";
export { type BoardView, withBoard } from "../scores/signing.ts";

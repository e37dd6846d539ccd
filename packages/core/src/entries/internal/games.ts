export { flagOf } from "../../base/refusal.ts";
export { GAMES } from "../../games/list.ts";

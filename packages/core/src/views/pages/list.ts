export { deposits } from "./deposits.ts";
export { donor, donors } from "./donors.ts";
export { duplicates } from "./duplicates.ts";
export { funds } from "./funds.ts";
export { gift, gifts } from "./gifts.ts";
export { history } from "./history.ts";
export { overview } from "./overview.ts";
export { sources } from "./sources.ts";

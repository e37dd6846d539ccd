export { pastLimit } from "../../import/limits.ts";

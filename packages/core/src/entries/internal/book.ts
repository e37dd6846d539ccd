export { flagOf } from "../../base/refusal.ts";
export { DONOR_FIELDS } from "../../book/donors/fields.ts";
export { GIFT_FIELDS } from "../../book/gifts/fields.ts";
export { SETTING_FIELDS } from "../../book/settings.ts";
export type { StoredField } from "../../book/stored-fields.ts";

import type { PlannedDonor } from "./directory.ts";

/** Who a row is from, as the file has it. Rows that name a payer alike share one. */
export interface Payer {
  /** Empty if the file gives only an email, an account or an envelope. */
  readonly name: string;
  readonly email: string | null;
  readonly address: string | null;
  readonly organization: boolean;
  readonly envelope?: string | null;
  readonly phone?: string | null;
  readonly note?: string | null;
  /** Their id where the file comes from, such as "stripe:cus_1". */
  readonly account: string | null;
  /** Other keys that lead to them. Only our own exports carry any. */
  readonly aliases: readonly string[];
  /** What follows the name, if it speaks of the money, as in "Ann Lee (bounced)". */
  remark?: string;
  donor?: PlannedDonor;
}

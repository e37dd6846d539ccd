import type { TaxTreatment } from "../fields/treatment.ts";
import { treatmentsIn } from "../funds/find.ts";
import type { Conditions } from "../storage/clauses.ts";
import type { Sql } from "../storage/sqlite.ts";

type Text = string | null;

/** A gift as statements, letters and closings have it. Stored books hold these as JSON. */
export interface StatedGift {
  readonly id: number;
  readonly donorId: number | null;
  readonly date: Text;
  readonly fund: Text;
  readonly treatment: TaxTreatment;
  /** What was paid, less what went back. */
  readonly net: number;
  readonly refunds: readonly { cents: number; date: Text; returned: number }[];
  readonly benefit: number;
  readonly benefitNote: Text;
  readonly inKind: Text;
  readonly check: Text;
  readonly fee: number;
  readonly tribute: Text;
  /** Only for stock, where it says which shares they were. */
  readonly note: Text;
}

const FIELDS = `'id', id, 'donorId', donor_id, 'date', date, 'fund', fund, 'treatment', tax_treatment,
  'net', cents - refunded, 'refunds', json((SELECT json_group_array(
    json_object('cents', cents, 'date', date, 'returned', returned) ORDER BY date, cents)
    FROM refunds WHERE gift_id = gifts.id)),
  'benefit', ifnull(benefit, 0), 'benefitNote', benefit_note, 'inKind', in_kind,
  'check', check_number, 'fee', ifnull(fee, 0), 'tribute', tribute, 'note', note`;

/** In order of date. */
export function statedGifts(sql: Sql, where: Conditions): StatedGift[] {
  const treatmentOf = treatmentsIn(sql);
  const from = `(SELECT * FROM gifts WHERE ${where} ORDER BY date, id) AS gifts`;
  return sql.tuples<[StatedGift]>(`json_object(${FIELDS})`, from, ...where.values).map(([gift]) => {
    const treatment = treatmentOf(gift.fund, gift.treatment);
    return Object.assign(gift, { treatment, note: treatment === "stock" ? gift.note : null });
  });
}

/** Before anything went back. */
export function paidCents({ net, refunds }: StatedGift): number {
  return refunds.reduce((sum, { cents }) => sum + cents, net);
}

export function isThanked({ net, refunds }: StatedGift): boolean {
  return net > 0 || refunds.length === 0;
}

/** The donor reports a refund of a later year in that year, so the gift stays on its statement. */
export function isOnStatement(gift: StatedGift): boolean {
  const year = gift.date?.slice(0, 4) ?? "";
  const isLater = ({ date, returned }: StatedGift["refunds"][number]): boolean =>
    !returned && (date ?? "").slice(0, 4) > year;
  return isThanked(gift) || gift.refunds.some(isLater);
}

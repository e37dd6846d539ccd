import { recordedColumns, recordedTables } from "./recorded.ts";
import type { Sql } from "./sqlite.ts";

type Row = "new" | "old";
const SIGNS = { new: "+", old: "-" } as const;

/** Counts a gift into every stored total (`new`), or out of them (`old`). */
function countGift(row: Row): string {
  const net = `${SIGNS[row]}(${row}.cents - ${row}.refunded)`;
  const year = `CAST(substr(${row}.date, 1, 4) AS INTEGER)`;
  const period = `coalesce(substr(${row}.date, 1, 7), ''), coalesce(${row}.fund, '')`;
  return `
    UPDATE donors
      SET total = total + ${net},
          last_gift = (SELECT max(date) FROM gifts WHERE donor_id = ${row}.donor_id)
      WHERE id = ${row}.donor_id;
    INSERT INTO periods VALUES (${period}, ${SIGNS[row]}1, ${net})
      ON CONFLICT DO UPDATE SET gifts = gifts + excluded.gifts, net = net + excluded.net;
    DELETE FROM periods WHERE (month, fund) = (${period}) AND gifts = 0;
    INSERT INTO donor_years SELECT ${year}, ${row}.donor_id, ${net}
      WHERE ${row}.donor_id IS NOT NULL AND ${row}.date IS NOT NULL AND ${net} != 0
      ON CONFLICT DO UPDATE SET net = net + excluded.net;
    DELETE FROM donor_years WHERE year = ${year} AND donor_id = ${row}.donor_id AND net = 0;`;
}

function countRefund(row: Row): string {
  return `UPDATE gifts SET refunded = refunded ${SIGNS[row]} ${row}.cents WHERE id = ${row}.gift_id;`;
}

/** A donor who starts or stops counting for a year changes its retention, and the next year's. */
function countDonorYear(row: Row): string {
  const gaveIn = (year: string): string =>
    `EXISTS (SELECT 1 FROM donor_years WHERE year = ${year} AND donor_id = ${row}.donor_id)`;
  const sign = SIGNS[row];
  return `
    INSERT INTO years VALUES (${row}.year, 0, 0) ON CONFLICT DO NOTHING;
    UPDATE years SET donors = donors ${sign} 1, retained = retained ${sign} ${gaveIn(`${row}.year - 1`)}
      WHERE year = ${row}.year;
    UPDATE years SET retained = retained ${sign} ${gaveIn(`${row}.year + 1`)}
      WHERE year = ${row}.year + 1;
    DELETE FROM years WHERE year = ${row}.year AND donors = 0;`;
}

const TOTAL_TRIGGERS: Readonly<Record<string, string>> = {
  total_gift_added: `AFTER INSERT ON gifts BEGIN ${countGift("new")} END`,
  total_gift_removed: `AFTER DELETE ON gifts BEGIN ${countGift("old")} END`,
  total_gift_changed: `AFTER UPDATE OF donor_id, date, cents, fund, refunded ON gifts
    BEGIN ${countGift("old")} ${countGift("new")} END`,
  total_year_added: `AFTER INSERT ON donor_years BEGIN ${countDonorYear("new")} END`,
  total_year_removed: `AFTER DELETE ON donor_years BEGIN ${countDonorYear("old")} END`,
};

const REFUND_TRIGGERS: Readonly<Record<string, string>> = {
  refund_added: `AFTER INSERT ON refunds BEGIN ${countRefund("new")} END`,
  refund_removed: `AFTER DELETE ON refunds BEGIN ${countRefund("old")} END`,
  refund_changed: `AFTER UPDATE OF gift_id, cents ON refunds
    BEGIN ${countRefund("old")} ${countRefund("new")} END`,
};

/** Saves a row as it was before the latest change first touched it. */
function historyTriggers(sql: Sql): Record<string, string> {
  const triggers: Record<string, string> = {};
  for (const table of recordedTables(sql)) {
    const columns = recordedColumns(sql, table).map(({ name }) => name);
    const image = `json_array(${columns.map((column) => `old.${column}`)})`;
    const save = `BEGIN
      INSERT INTO history_rows SELECT id, '${table}', old.id, ${image}
        FROM history WHERE id = (SELECT max(id) FROM history)
        ON CONFLICT DO NOTHING;
      END`;
    triggers[`save_${table}_changed`] = `AFTER UPDATE OF ${columns} ON ${table} ${save}`;
    triggers[`save_${table}_removed`] = `AFTER DELETE ON ${table} ${save}`;
  }
  return triggers;
}

function create(sql: Sql, triggers: Readonly<Record<string, string>>): void {
  for (const [name, body] of Object.entries(triggers)) sql.exec(`CREATE TRIGGER ${name} ${body}`);
}

export function createTriggers(sql: Sql): void {
  create(sql, { ...TOTAL_TRIGGERS, ...REFUND_TRIGGERS, ...historyTriggers(sql) });
}

/** Only inside a transaction, where no other program can see the book without its triggers. */
export function withoutTriggers(sql: Sql, kind: "totals" | "history", work: () => void): void {
  const triggers = kind === "totals" ? TOTAL_TRIGGERS : historyTriggers(sql);
  for (const name of Object.keys(triggers)) sql.exec(`DROP TRIGGER ${name}`);
  work();
  create(sql, triggers);
}

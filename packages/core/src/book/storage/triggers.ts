import { imageOf, recordedColumns, recordedTables } from "./recorded.ts";
import type { Sql } from "./sqlite.ts";

type Row = "new" | "old";
const SIGNS = { new: "+", old: "-" } as const;

/** Counts a gift into every stored total (`new`), or out of them (`old`). */
function countGift(row: Row): string {
  const net = `${SIGNS[row]}(${row}.cents - ${row}.refunded)`;
  const day = `ifnull(${row}.date, ''), ifnull(${row}.fund, '')`;
  return `
    UPDATE donors
      SET total = total + ${net},
          last_gift = (SELECT max(date) FROM gifts WHERE donor_id = ${row}.donor_id)
      WHERE id = ${row}.donor_id;
    INSERT INTO day_totals VALUES (${day}, ${SIGNS[row]}1, ${net})
      ON CONFLICT DO UPDATE SET gifts = gifts + excluded.gifts, net = net + excluded.net;
    DELETE FROM day_totals WHERE (date, fund) = (${day}) AND gifts = 0;`;
}

function countRefund(row: Row): string {
  return `UPDATE gifts SET refunded = refunded ${SIGNS[row]} ${row}.cents WHERE id = ${row}.gift_id;`;
}

const TOTAL_TRIGGERS: Readonly<Record<string, string>> = {
  total_gift_added: `AFTER INSERT ON gifts BEGIN ${countGift("new")} END`,
  total_gift_removed: `AFTER DELETE ON gifts BEGIN ${countGift("old")} END`,
  total_gift_changed: `AFTER UPDATE OF donor_id, date, cents, fund, refunded ON gifts
    BEGIN ${countGift("old")} ${countGift("new")} END`,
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
    const save = `BEGIN
      INSERT INTO history_rows SELECT id, '${table}', old.id, ${imageOf(sql, table, "old")}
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

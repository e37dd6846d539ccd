import { NAME_PREFIX } from "../storage/keys.ts";
import type { Sql } from "../storage/sqlite.ts";

// What the treasurer removes is noted first, so that its file does not bring it back.

const INSERT =
  "INSERT INTO removed (gift_id, refund_id, batch, ref, donor_id, name, email, date, cents)";

function noteRefunds(sql: Sql, condition: string, id: number): void {
  sql.run(
    `${INSERT} SELECT gifts.id, refunds.id, refunds.batch, refunds.ref, donors.id, name, email,
       refunds.date, refunds.cents
     FROM refunds JOIN gifts ON gifts.id = gift_id LEFT JOIN donors ON donors.id = donor_id
     WHERE ${condition} = ?`,
    id,
  );
}

export function noteRemovedRefund(sql: Sql, id: number): void {
  noteRefunds(sql, "refunds.id", id);
}

/** One gift, or all of a donor's, with their refunds and all that they said before corrections. */
export function noteRemovedGifts(sql: Sql, by: "id" | "donor_id", id: number): void {
  noteRefunds(sql, `gifts.${by}`, id);
  const formerName = `ifnull(name, substr(removed_donor, ${NAME_PREFIX.length + 1}))`;
  const versions = [
    ["gifts", "name", "gifts"],
    ["former", formerName, "gifts JOIN former_gifts former ON former.gift_id = gifts.id"],
  ];
  for (const [said, name, tables] of versions) {
    sql.run(
      `${INSERT} SELECT gifts.id, NULL, gifts.batch, ref, donors.id, ${name}, email,
         ${said}.date, ${said}.cents
       FROM ${tables} LEFT JOIN donors ON donors.id = ${said}.donor_id WHERE gifts.${by} = ?`,
      id,
    );
  }
}

/** Before a donor goes, adds each name that they have had to what is noted of them, a line each. */
export function noteFormerNames(sql: Sql, donorId: number): void {
  const { names } =
    sql.first<{ names: string | null }>(
      `SELECT group_concat(substr(key, ${NAME_PREFIX.length + 1}), char(10)) AS names
     FROM aliases WHERE donor_id = ? AND key LIKE '${NAME_PREFIX}%'`,
      donorId,
    ) ?? {};
  if (names)
    sql.run("UPDATE removed SET name = name || char(10) || ? WHERE donor_id = ?", names, donorId);
}

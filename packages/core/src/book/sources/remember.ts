import type { Sql, SqlValue } from "../storage/sqlite.ts";
import type { Diff } from "./diff.ts";
import type { Plan, Request } from "./plan.ts";
import type { Payer, Row } from "./rows.ts";
import { DETAILS, PAYER_FIELDS, type Said } from "./said.ts";
import { AMONG, type Source, type StoredRow } from "./stored.ts";

// What the book keeps of a file: its source, its rows, and the answers for its header.

/** Stored books hold these as JSON: only ever add to them. */
const MORE = new Set([
  ...DETAILS.filter((field) => field !== "fund"),
  "writtenDate",
  "status",
  "text",
  "givenBack",
  "giftRef",
]);

/** The name that the file's source has, or will have. */
export function sourceName({ sources, file, basis }: Plan): string {
  const [first, second] = sources.filter(({ isOld }) => !isOld);
  if (first && !second && !file.platform) return first.name;
  const wanted = basis.request.source?.trim() ?? "";
  const base = file.platform?.label ?? ((sources.length === 0 && wanted) || file.name);
  const others = `SELECT 1 FROM sources WHERE name = ? COLLATE NOCASE AND id NOT ${AMONG}`;
  let name = base;
  for (
    let count = 2;
    basis.sql.first(others, name, JSON.stringify(sources.map(({ id }) => id)));
    count++
  )
    name = `${base} (${count})`;
  return name;
}

/** The fund that these sources give to rows that name none, if they all give the same. */
export function rememberedFund(
  sources: readonly Source[],
  { fund, forget }: Request,
): string | null {
  const [only, other] = new Set(sources.map((source) => source.fund));
  return fund === undefined && !forget && other === undefined ? (only ?? null) : null;
}

/** How the source is read from now on. */
function readingOf({ sources, file, kind, basis: { request } }: Plan): Record<string, SqlValue> {
  const fund = (request.fund ?? rememberedFund(sources, request)) || null;
  return {
    kind: file.platform?.name ?? (kind === "download" ? "download" : "sheet"),
    fund,
    cells: request.cells,
  };
}

/** The answers for the header that change, by subject. Null drops one. */
function changedAnswers({
  answers,
  basis: { request, remembered },
}: Plan): [string, string | null][] {
  const { layout, reading, forget } = request;
  const after = new Map<string, string | null>();
  for (const subject of forget ? remembered.keys() : [])
    if (subject.startsWith(`${layout} `)) after.set(subject, null);
  if (reading) after.set(`${layout} reading`, reading);
  for (const [kind, [answer, ...others]] of answers.lasting)
    if (answer && others.length === 0) after.set(`${layout} kind ${kind}`, answer);
  return [...after].filter(([subject, answer]) => answer !== remembered.get(subject));
}

export function hasNewsToRemember(plan: Plan): boolean {
  const [first] = plan.sources;
  if (
    plan.dropped.size + changedAnswers(plan).length > 0 ||
    plan.file.rows.some(({ state }) => state)
  )
    return true;
  if (!first || first.isOld) return plan.basis.request.as !== undefined;
  const { kind, fund, cells } = readingOf(plan);
  return first.kind !== kind || first.fund !== fund || first.cells !== cells;
}

function savePayers(sql: Sql, { newDonors }: Plan, rows: readonly Row[]): (number | null)[] {
  const [made, firstId] = [new Set(newDonors), sql.nextId("source_payers")];
  const [latest, firsts] = [new Map<Payer, number>(), [] as Row[]];
  const ids = rows.map((row) => {
    if (!row.payer) return null;
    let at = latest.get(row.payer);
    if (at === undefined || firsts[at]?.donor !== row.donor) {
      at = firsts.push(row) - 1;
      latest.set(row.payer, at);
    }
    return firstId + at;
  });
  sql.insertMany(
    "source_payers",
    ["donor_id", "said", "made_donor"],
    firsts,
    ({ donor, payer }) => {
      const said = JSON.stringify(payer, [...PAYER_FIELDS]);
      return [donor?.id ?? null, said, Number(donor !== null && made.has(donor))];
    },
  );
  return ids;
}

function moreOf(row: Said): string | null {
  let more: Record<string, unknown> | undefined;
  for (const key in row)
    if (MORE.has(key) && row[key as keyof Said]) more = { ...more, [key]: row[key as keyof Said] };
  return more ? JSON.stringify(more) : null;
}

export function remember(sql: Sql, plan: Plan, { pairs }: Diff<Row, StoredRow>): void {
  const { sources, file, dropped } = plan;
  for (const [subject, answer] of changedAnswers(plan)) {
    sql.run("DELETE FROM import_answers WHERE subject = ?", subject);
    if (answer) sql.insert("import_answers", { subject, answer });
  }
  // The file takes its own rows out of an old source, and what is left there may be other sheets.
  for (const [row, old] of sources.some(({ isOld }) => isOld) ? pairs : []) {
    if (!old.oldImport || row.state || dropped.has(old)) continue;
    row.state = old.state === "removed" ? "booked" : old.state;
    dropped.add(old);
  }
  const [first, ...others] = sources.filter(({ isOld }) => !isOld);
  const source = {
    name: sourceName(plan),
    file_name: file.name,
    layout: plan.basis.request.layout,
    imported_at: new Date().toISOString(),
    ...readingOf(plan),
  };
  if (first) sql.update("sources", first.id, source);
  const id = first?.id ?? sql.insert("sources", source);
  sql.run(
    `DELETE FROM source_rows WHERE id ${AMONG}`,
    JSON.stringify([...dropped].map((old) => old.id)),
  );
  for (const other of others)
    sql.run("UPDATE source_rows SET source_id = ? WHERE source_id = ?", id, other.id);

  const rows = [...file.rows, ...plan.shownRefunds].filter(({ state }) => state);
  const payerIds = savePayers(sql, plan, rows);
  const columns = "source_id payer_id kind state gift_id date cents fund ref refund_ids more";
  let at = 0;
  sql.insertMany("source_rows", columns.split(" "), rows, (row: Row & Said) => {
    const { kind, state, giftId, date = null, cents = null, fund = null, ref, refundIds } = row;
    const [payerId = null, refunds] = [payerIds[at++], refundIds ? `[${refundIds}]` : null];
    return [id, payerId, kind, state, giftId, date, cents, fund, ref, refunds, moreOf(row)];
  });
  sql.run(
    `DELETE FROM sources WHERE id ${AMONG} AND NOT EXISTS (SELECT 1 FROM source_rows WHERE source_id = sources.id)`,
    JSON.stringify(sources.map((it) => it.id).filter((other) => other !== id)),
  );
}

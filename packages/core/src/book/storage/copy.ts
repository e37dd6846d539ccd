import { APPLICATION_ID, FORMAT_VERSION, migrate } from "./schema.ts";
import type { Sql } from "./sqlite.ts";

// Another book is read by attaching it, since libsql keeps a file open even after `close`, and
// Windows can then neither remove nor replace it.

/** What the other book goes by in SQL. */
export const OTHER = "other";

/** `work` calls `attach` when it is ready for the file, which may be inside a transaction. */
export function attaching<Result>(
  sql: Sql,
  path: string,
  work: (attach: () => void) => Result,
): Result {
  let isAttached = false;
  try {
    return work(() => {
      sql.run(`ATTACH ? AS ${OTHER}`, path);
      isAttached = true;
    });
  } finally {
    if (isAttached) sql.exec(`DETACH ${OTHER}`);
  }
}

interface Part {
  readonly type: string;
  readonly name: string;
  readonly text: string;
}

/** The text is read only for the other book, since this one's may be damaged. */
function partsOf(sql: Sql, schema: string): Part[] {
  return sql.all(`
    SELECT type, printf('"%w"', name) AS name, ${schema === OTHER ? "sql" : "''"} AS text FROM ${schema}.sqlite_schema
    WHERE name NOT GLOB 'sqlite_*' ORDER BY type != 'table', type = 'trigger'`);
}

/** Makes this book say all that the attached one says, in today's format. Only inside a transaction. */
export function copyAttached(sql: Sql): void {
  const isTable = ({ type }: Part): boolean => type === "table";
  const [parts, format] = [partsOf(sql, OTHER), sql.number(`PRAGMA ${OTHER}.user_version`)];
  for (const { type, name } of partsOf(sql, "main"))
    if (type === "table" || type === "view") sql.exec(`DROP ${type} main.${name}`);
  for (const { type, text } of parts) if (type !== "trigger") sql.run(text);
  for (const { name } of [...parts.filter(isTable), { name: "sqlite_sequence" }]) {
    sql.exec(`DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM ${OTHER}.${name}`);
  }
  for (const { type, text } of parts) if (type === "trigger") sql.run(text);
  sql.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${format}`);
  if (format < FORMAT_VERSION) migrate(sql, format);
}

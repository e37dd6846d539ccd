// SQLite cannot change a CHECK, so gifts are copied into a new table that lets one be in kind.
const GIFTS = `
  CREATE TABLE new_gifts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    donor_id INTEGER REFERENCES donors,
    date TEXT,
    cents INTEGER NOT NULL CHECK (iif(in_kind IS NULL, cents > 0, cents = 0)),
    fund TEXT,
    note TEXT,
    ref TEXT,
    refunded INTEGER NOT NULL DEFAULT 0 CHECK (refunded BETWEEN 0 AND cents),
    method TEXT,
    check_number TEXT,
    deposit TEXT COLLATE NOCASE,
    benefit INTEGER,
    benefit_note TEXT,
    in_kind TEXT
  ) STRICT;
  INSERT INTO new_gifts (id, batch, donor_id, date, cents, fund, note, ref, refunded)
    SELECT * FROM gifts;
  DELETE FROM sqlite_sequence WHERE name = 'new_gifts';
  UPDATE sqlite_sequence SET name = 'new_gifts' WHERE name = 'gifts';
  DROP TABLE gifts;
  ALTER TABLE new_gifts RENAME TO gifts;

  DROP TABLE periods;
  DROP TABLE years;
  DROP TABLE donor_years;
  -- Kept by triggers alone. An undated gift has the date '', and one for no fund the fund ''.
  CREATE TABLE day_totals (
    date TEXT NOT NULL,
    fund TEXT NOT NULL,
    gifts INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (fund, date)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO day_totals
    SELECT ifnull(date, ''), ifnull(fund, ''), count(*), sum(cents - refunded)
    FROM gifts GROUP BY 1, 2;

  -- The fund that a former name, without case or accents, now stands for.
  CREATE TABLE former_funds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    fund TEXT NOT NULL
  ) STRICT;
`;

const DONORS_AND_SETTINGS = `
  ALTER TABLE donors ADD COLUMN phone TEXT;
  ALTER TABLE donors ADD COLUMN note TEXT;

  -- Donors who look alike, and whom the treasurer knows to be two.
  CREATE TABLE distinct_donors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    one INTEGER NOT NULL,
    other INTEGER NOT NULL
  ) STRICT;

  ALTER TABLE settings ADD COLUMN organization_address TEXT NOT NULL DEFAULT '';
  ALTER TABLE settings ADD COLUMN tax_id TEXT NOT NULL DEFAULT '';
  ALTER TABLE settings ADD COLUMN signer TEXT NOT NULL DEFAULT '';
  ALTER TABLE settings ADD COLUMN letter_text TEXT NOT NULL DEFAULT '';
  ALTER TABLE settings ADD COLUMN fiscal_start INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE settings ADD COLUMN time_zone TEXT NOT NULL DEFAULT '';
`;

const REDO = `
  ALTER TABLE history ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;

  -- As history_rows has the rows before a change, this has them after one that was undone.
  CREATE TABLE undone_rows (
    entry INTEGER NOT NULL,
    source TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    image TEXT NOT NULL,
    PRIMARY KEY (entry, source, row_id)
  ) STRICT, WITHOUT ROWID;
`;

const IMPORTS = `
  -- Which changes were imports, and of which layout of file: '' if that was in format 1.
  CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    layout TEXT NOT NULL
  ) STRICT;
  INSERT INTO imports (batch, layout)
    WITH spans AS (
      SELECT outcome ->> 'summary' AS summary, last_ids AS low,
        lead(last_ids) OVER (ORDER BY id) AS high
      FROM history
    ), batches AS (
      SELECT coalesce(
        (SELECT batch FROM gifts
         WHERE id > low ->> 'gifts' AND id <= ifnull(high ->> 'gifts', 1e18) LIMIT 1),
        (SELECT batch FROM refunds
         WHERE id > low ->> 'refunds' AND id <= ifnull(high ->> 'refunds', 1e18) LIMIT 1)
      ) AS batch
      FROM spans WHERE summary LIKE 'Imported %'
    )
    SELECT batch, '' FROM batches WHERE batch IS NOT NULL;

  -- What the treasurer answered about a layout or a row, so that it is asked once.
  CREATE TABLE import_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    answer TEXT NOT NULL
  ) STRICT;

  -- Gifts and refunds that were removed, so that their files do not bring them back.
  -- A gift has a row for each thing that it has said.
  CREATE TABLE removed (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    gift_id INTEGER NOT NULL,
    refund_id INTEGER,
    batch INTEGER NOT NULL,
    ref TEXT,
    donor_id INTEGER,
    name TEXT,
    email TEXT,
    date TEXT,
    cents INTEGER NOT NULL
  ) STRICT;
`;

export const FORMAT_2 = GIFTS + DONORS_AND_SETTINGS + REDO + IMPORTS;

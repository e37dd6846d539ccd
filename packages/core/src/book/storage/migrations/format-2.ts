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

  -- What the treasurer answered about a layout or a row, so that it is asked once.
  CREATE TABLE import_answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    answer TEXT NOT NULL
  ) STRICT;

  -- Gifts and refunds that were removed, so that their files do not bring them back.
  -- A gift has a row for each thing that it has said. Undo does not know the rows that stand for
  -- a removal in format 1, so those name its entry in the history, and hold while that does.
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
    cents INTEGER NOT NULL,
    entry INTEGER
  ) STRICT;
`;

// What format 1 imported and removed is read from its history, whose saved rows go by position.
const PAST_IMPORTS = `
  CREATE TEMP TABLE gone AS
    SELECT source, row_id AS id, max(entry) AS entry, image FROM history_rows
    WHERE CASE source
      WHEN 'donors' THEN row_id NOT IN (SELECT id FROM donors)
      WHEN 'gifts' THEN row_id NOT IN (SELECT id FROM gifts)
      WHEN 'refunds' THEN row_id NOT IN (SELECT id FROM refunds)
      WHEN 'former_gifts' THEN row_id NOT IN (SELECT id FROM former_gifts)
    END
    GROUP BY source, row_id;
  CREATE INDEX temp.gone_by_id ON gone (source, id);

  INSERT INTO removed (entry, gift_id, refund_id, batch, ref, donor_id, date, cents)
    SELECT entry, id, NULL, image ->> 0, image ->> 6, image ->> 1, image ->> 2, image ->> 3
    FROM gone WHERE source = 'gifts'
    UNION ALL
    SELECT gift.entry, gift.id, NULL, gift.image ->> 0, gift.image ->> 6,
      former.image ->> 1, former.image ->> 3, former.image ->> 4
    FROM gone former CROSS JOIN gone gift ON gift.source = 'gifts' AND gift.id = former.image ->> 0
    WHERE former.source = 'former_gifts'
    UNION ALL
    SELECT refund.entry, refund.image ->> 1, refund.id, refund.image ->> 0, refund.image ->> 4,
      ifnull(gifts.donor_id, gift.image ->> 1), refund.image ->> 2, refund.image ->> 3
    FROM gone refund
    LEFT JOIN gifts ON gifts.id = refund.image ->> 1
    LEFT JOIN gone gift ON gift.source = 'gifts' AND gift.id = refund.image ->> 1
    WHERE refund.source = 'refunds';
  UPDATE removed SET (name, email) = (
    SELECT name, email FROM donors WHERE id = donor_id
    UNION ALL
    SELECT image ->> 1, image ->> 2 FROM gone WHERE source = 'donors' AND id = donor_id
  );

  -- The last gift or refund that an entry made is the last id that the next entry noted.
  INSERT INTO imports (batch, layout)
    WITH spans AS (
      SELECT outcome ->> 'summary' AS summary, last_ids AS low,
        lead(last_ids, 1, json_object(
          'gifts', (SELECT max(id) FROM gifts), 'refunds', (SELECT max(id) FROM refunds)
        )) OVER (ORDER BY id) AS high
      FROM history
    ), lasts AS (
      SELECT iif(high ->> 'gifts' > low ->> 'gifts', high ->> 'gifts', NULL) AS gift,
        iif(high ->> 'refunds' > low ->> 'refunds', high ->> 'refunds', NULL) AS refund
      FROM spans WHERE summary LIKE 'Imported %'
    )
    SELECT coalesce(
      (SELECT batch FROM gifts WHERE id = gift),
      (SELECT batch FROM refunds WHERE id = refund),
      (SELECT image ->> 0 FROM gone WHERE (source, id) IN (VALUES ('gifts', gift), ('refunds', refund)))
    ) AS made, '' FROM lasts WHERE made IS NOT NULL;
  DROP TABLE gone;
`;

export const FORMAT_2 = GIFTS + DONORS_AND_SETTINGS + REDO + IMPORTS + PAST_IMPORTS;

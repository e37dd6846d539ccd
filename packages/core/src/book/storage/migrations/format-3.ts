const KINDS_OF_MONEY = `
  ALTER TABLE gifts ADD COLUMN tax_treatment TEXT;
  ALTER TABLE gifts ADD COLUMN fee INTEGER;
  -- A refund's fee is below zero where the platform gave some of the gift's fee back.
  ALTER TABLE refunds ADD COLUMN fee INTEGER;
  ALTER TABLE refunds ADD COLUMN returned INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE waiting_refunds ADD COLUMN fee INTEGER;
  ALTER TABLE donors ADD COLUMN envelope TEXT;
  ALTER TABLE settings ADD COLUMN date_order TEXT NOT NULL DEFAULT '';

  -- By a fund's name without case or accents. A fund that is not here is deductible.
  CREATE TABLE fund_treatments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    treatment TEXT NOT NULL
  ) STRICT;
`;

// A gift's earliest former version that is not outdated is what its row in a sheet last said.
// An update from the sheet outdates all before it. `details` is JSON, with its fund, note and so on.
const FORMER_GIFTS = `
  ALTER TABLE former_gifts ADD COLUMN outdated INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE former_gifts ADD COLUMN details TEXT;
`;

// Every name that a gift has, or may get back by undo or redo, has a row. A row whose name no gift
// has is no deposit. Saved rows go by position: a gift's date is at 2, and its deposit at 9.
const DEPOSITS = `
  CREATE TABLE deposits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    date TEXT,
    expected INTEGER,
    fund TEXT
  ) STRICT;
  INSERT INTO deposits (name, date)
    SELECT deposit, max(date) FROM gifts WHERE deposit IS NOT NULL GROUP BY deposit ORDER BY min(id);
  INSERT OR IGNORE INTO deposits (name, date)
    SELECT image ->> 9, max(image ->> 2)
    FROM (SELECT source, image FROM history_rows UNION ALL SELECT source, image FROM undone_rows)
    WHERE source = 'gifts' AND image ->> 9 IS NOT NULL GROUP BY 1;
`;

export const FORMAT_3 = KINDS_OF_MONEY + FORMER_GIFTS + DEPOSITS;

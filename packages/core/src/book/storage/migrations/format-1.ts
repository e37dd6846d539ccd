// AUTOINCREMENT never gives an id twice. Undo relies on that, and so does a page left open.
// `batch` is a random number drawn by the change that made the row. With the id, it names the
// row in exports, and still tells rows apart after two copies of a book have gone their own ways.
// `ref` is the id that a row had in the file it came from, such as "paypal:1AA00000000000001".
export const FORMAT_1 = `
  CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    organization_name TEXT NOT NULL,
    currency TEXT NOT NULL,
    statement_text TEXT NOT NULL
  ) STRICT;
  INSERT INTO settings
    VALUES (1, '', 'USD', 'No goods or services were provided in exchange for these gifts.');

  CREATE TABLE donors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT,
    address TEXT,
    organization INTEGER NOT NULL,
    folded_name TEXT NOT NULL,
    folded_email TEXT,
    total INTEGER NOT NULL DEFAULT 0,
    last_gift TEXT
  ) STRICT;

  -- Other ways to reach a donor: former names and emails, and accounts on platforms.
  CREATE TABLE aliases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    donor_id INTEGER NOT NULL REFERENCES donors
  ) STRICT;
  CREATE INDEX aliases_by_donor ON aliases (donor_id);

  CREATE TABLE gifts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    donor_id INTEGER REFERENCES donors,
    date TEXT,
    cents INTEGER NOT NULL CHECK (cents > 0),
    fund TEXT,
    note TEXT,
    ref TEXT,
    refunded INTEGER NOT NULL DEFAULT 0 CHECK (refunded BETWEEN 0 AND cents)
  ) STRICT;

  -- What a gift said before each correction, so that its row in an old file is still known.
  -- If its donor of that time has been removed since, removed_donor is the alias of their name.
  CREATE TABLE former_gifts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    gift_id INTEGER NOT NULL REFERENCES gifts,
    donor_id INTEGER REFERENCES donors,
    removed_donor TEXT,
    date TEXT,
    cents INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX former_gifts_by_gift ON former_gifts (gift_id);

  CREATE TABLE refunds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    gift_id INTEGER NOT NULL REFERENCES gifts,
    date TEXT,
    cents INTEGER NOT NULL CHECK (cents > 0),
    ref TEXT
  ) STRICT;
  CREATE INDEX refunds_by_gift ON refunds (gift_id);

  -- Imported refunds whose gift has not been imported yet.
  CREATE TABLE waiting_refunds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    ref TEXT,
    gift_ref TEXT NOT NULL,
    date TEXT,
    cents INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at TEXT NOT NULL,
    outcome TEXT NOT NULL,
    token TEXT UNIQUE,
    last_ids TEXT NOT NULL
  ) STRICT;

  CREATE TABLE history_rows (
    entry INTEGER NOT NULL,
    source TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    image TEXT NOT NULL,
    PRIMARY KEY (entry, source, row_id)
  ) STRICT, WITHOUT ROWID;

  -- These three, donors.total, donors.last_gift and gifts.refunded are kept by triggers alone.
  CREATE TABLE donor_years (
    year INTEGER NOT NULL,
    donor_id INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (year, donor_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE years (
    year INTEGER PRIMARY KEY,
    donors INTEGER NOT NULL,
    retained INTEGER NOT NULL
  ) STRICT;

  -- An undated gift has the month '', and one for no fund has the fund ''.
  CREATE TABLE periods (
    month TEXT NOT NULL,
    fund TEXT NOT NULL,
    gifts INTEGER NOT NULL,
    net INTEGER NOT NULL,
    PRIMARY KEY (month, fund)
  ) STRICT, WITHOUT ROWID;
`;

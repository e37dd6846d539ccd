// Sources name gifts, refunds and donors without a foreign key, since a row outlasts what it made.
// `more` is JSON, with whatever else the row said. A payer's `said` is JSON too.
const SOURCES = `
  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    file_name TEXT NOT NULL,
    layout TEXT,
    imported_at TEXT NOT NULL,
    fund TEXT,
    cells TEXT,
    is_old INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE source_payers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    donor_id INTEGER,
    said TEXT NOT NULL,
    made_donor INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE source_rows (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL,
    payer_id INTEGER,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    gift_id INTEGER,
    date TEXT,
    cents INTEGER,
    fund TEXT,
    ref TEXT,
    refund_ids TEXT,
    more TEXT
  ) STRICT;
  CREATE INDEX source_rows_by_gift ON source_rows (gift_id);
`;

// A closing outlasts the gifts and donors that it names. `terms` and `gift` are JSON, and `closed_id` is the id
// that a donor had then, which a merge does not change.
const YEARS_END = `
  ALTER TABLE gifts ADD COLUMN tribute TEXT;
  ALTER TABLE settings ADD COLUMN thanks_text TEXT NOT NULL DEFAULT '';

  CREATE TABLE closings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    closed_at TEXT NOT NULL,
    cents INTEGER NOT NULL,
    terms TEXT NOT NULL
  ) STRICT;

  CREATE TABLE closed_gifts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    closing_id INTEGER NOT NULL,
    gift_id INTEGER NOT NULL,
    gift TEXT NOT NULL
  ) STRICT;
  CREATE INDEX closed_gifts_by_gift ON closed_gifts (closing_id, gift_id);

  CREATE TABLE closed_donors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    closing_id INTEGER NOT NULL,
    donor_id INTEGER NOT NULL,
    closed_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    address TEXT,
    organization INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX closed_donors_by_donor ON closed_donors (donor_id);

  CREATE TABLE pledges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    donor_id INTEGER NOT NULL,
    fund TEXT,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    cents INTEGER NOT NULL
  ) STRICT;
`;

// imports, former_gifts, removed and waiting_refunds are now part of the old history: only its undo
// and redo write to them. So former_gifts loses the foreign keys that would hold gifts back.
const OLD_TABLES = `
  CREATE TABLE new_former_gifts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    gift_id INTEGER NOT NULL,
    donor_id INTEGER,
    removed_donor TEXT,
    date TEXT,
    cents INTEGER NOT NULL,
    outdated INTEGER NOT NULL DEFAULT 0,
    details TEXT
  ) STRICT;
  INSERT INTO new_former_gifts SELECT * FROM former_gifts;
  DROP TABLE former_gifts;
  ALTER TABLE new_former_gifts RENAME TO former_gifts;
  CREATE INDEX former_gifts_by_gift ON former_gifts (gift_id);
`;

const platformOf = (ref: string): string =>
  `nullif(nullif(substr(${ref}, 1, instr(${ref}, ':') - 1), 'sheet'), '')`;

/**
 * Fills `said` with what each imported gift and refund, and each row that was left out, said in its
 * file. `gone` is what was removed: of its versions, the second is the one that was imported, if it
 * has several. `back` is every imported refund. An old answer's subject is "LAYOUT gift CENTS [ROW]".
 */
const OLD_SAYINGS = `
  CREATE TEMP TABLE gone AS SELECT * FROM (
    SELECT *, row_number() OVER versions AS place, count(*) OVER (PARTITION BY gift_id, refund_id) AS places
    FROM removed WHERE entry IS NULL OR entry IN (SELECT id FROM history WHERE NOT undone)
    WINDOW versions AS (PARTITION BY gift_id, refund_id ORDER BY id)
  ) WHERE place = min(2, places);

  CREATE TEMP TABLE back AS
    SELECT refunds.id, gift_id, refunds.batch, refunds.ref, donor_id, NULL AS name, refunds.date, refunds.cents, refunds.fee
    FROM refunds JOIN gifts ON gifts.id = gift_id WHERE refunds.batch IN (SELECT batch FROM imports)
    UNION ALL SELECT refund_id, gift_id, batch, ref, donor_id, name, date, cents, NULL
    FROM gone WHERE refund_id NOT NULL AND batch IN (SELECT batch FROM imports);
  CREATE INDEX temp.back_by_gift ON back (gift_id);

  CREATE TEMP TABLE said (batch, layout, platform, kind, state, gift_id, donor_id, name, date, cents, ref, refund_ids, more);
  INSERT INTO said (batch, kind, gift_id, donor_id, name, date, cents, ref, more)
    SELECT batch, 'gift', gifts.id, iif(former.id, former.donor_id, gifts.donor_id), substr(removed_donor, 6),
      iif(former.id, former.date, gifts.date), ifnull(former.cents, gifts.cents), ref,
      iif(former.id, json_patch(json_object('inKind', in_kind), ifnull(details, '{}')), json_object('fund', fund, 'note', note,
        'check', check_number, 'inKind', in_kind, 'benefitCents', benefit, 'ownTaxTreatment', tax_treatment))
    FROM gifts LEFT JOIN former_gifts AS former
      ON former.id = (SELECT min(id) FROM former_gifts WHERE gift_id = gifts.id AND NOT outdated)
    WHERE batch IN (SELECT batch FROM imports)
    UNION ALL SELECT batch, 'gift', gift_id, donor_id, name, date, cents, ref, '{}'
    FROM gone WHERE refund_id IS NULL AND batch IN (SELECT batch FROM imports);
  -- A refund with no id was shown on its gift's row, but format 1 gave a row below zero none either.
  UPDATE back SET ref = 'row:' WHERE ref IS NULL AND date NOT NULL
    AND batch IN (SELECT batch FROM imports WHERE layout = '')
    AND gift_id NOT IN (SELECT gift_id FROM said WHERE ref GLOB 'stripe:*');
  -- One row below zero may be several refunds.
  UPDATE said SET (refund_ids, more) = (
    SELECT json_group_array(id), json_set(more, '$.givenBack', json_object('cents', sum(cents)))
    FROM back WHERE gift_id = said.gift_id AND ref IS NULL
  ) WHERE gift_id IN (SELECT gift_id FROM back WHERE ref IS NULL);
  INSERT INTO said (batch, kind, donor_id, name, date, cents, ref, refund_ids, more)
    SELECT batch, 'refund', donor_id, name, date, sum(cents), own, json_group_array(id), json_object('feeCents', sum(fee))
    FROM (SELECT *, iif(ref GLOB 'row:*' OR ref GLOB 'placed:*', NULL, ref) AS own FROM back WHERE ref NOT NULL)
    GROUP BY batch, donor_id, date, own;
  -- An import was of a sheet if any of its rows has no platform's id, and none has one of ours.
  UPDATE said SET state = 'booked', layout = imports.layout, platform = of_batch.platform
    FROM imports JOIN (
      SELECT batch, iif(max(ref GLOB 'kermis:*'), 'kermis', iif(max(${platformOf("ref")} IS NULL), NULL, max(${platformOf("ref")}))) AS platform
      FROM said GROUP BY batch
    ) AS of_batch USING (batch) WHERE imports.batch = said.batch;

  CREATE TEMP TABLE left_out AS
    SELECT substr(subject, 1, instr(subject, ' ') - 1) AS layout, substr(subject, instr(subject, ' ') + 1) AS about
    FROM import_answers WHERE answer = 'leave' ORDER BY id;
  INSERT INTO said (batch, layout, platform, kind, state, name, date, cents, ref, more)
    SELECT 1, layout, ${platformOf("(row ->> 1)")}, substr(about, 1, instr(about, ' ') - 1), 'left',
      coalesce(nullif(row ->> 2, ''), row ->> 3), row ->> 0, CAST(substr(about, instr(about, ' ')) AS INTEGER), row ->> 1, '{}'
    FROM (SELECT layout, about, substr(about, instr(about, '[')) AS row FROM (
      SELECT layout, iif(about GLOB 'invalid *', substr(about, 9), about) AS about FROM left_out
    ) WHERE about GLOB 'gift [0-9]* [[]*' OR about GLOB 'refund [0-9]* [[]*');
  INSERT INTO said (batch, layout, kind, state, more)
    SELECT 1, layout, 'unread', 'left', json_object('text', substr(about, 16)) FROM left_out WHERE about GLOB 'invalid unread *';
  INSERT INTO said (platform, kind, state, date, cents, ref, more)
    SELECT ${platformOf("gift_ref")}, 'refund', 'waiting', date, cents, ref, json_object('giftRef', gift_ref, 'feeCents', fee)
    FROM waiting_refunds;
`;

/**
 * Makes the sources of an old book: one for each platform, and one for each layout of sheet. It runs
 * again after an undo or redo of an old change, and gives the same ids for the same book.
 */
export const OLD_SOURCES = `
  DELETE FROM sources; DELETE FROM source_payers; DELETE FROM source_rows;
  ${OLD_SAYINGS}
  -- Only the history has the file's name, as in "Imported gifts.csv: 2 gifts".
  CREATE TEMP TABLE kinds AS
    SELECT row_number() OVER (ORDER BY key) AS id, key, platform, layout, entry.at,
      ifnull(substr(outcome ->> 'summary', 10, instr(outcome ->> 'summary', ': ') - 10), 'Imported') AS file,
      (SELECT answer FROM import_answers WHERE subject = layout || ' reading') AS reading
    FROM (SELECT ifnull(platform, 'sheet ' || layout) AS key, platform, layout, max(gift_id) AS last FROM said GROUP BY 1)
    LEFT JOIN history AS entry ON entry.id =
      (SELECT max(id) FROM history WHERE NOT undone AND last_ids ->> 'gifts' < last AND outcome ->> 'summary' GLOB 'Imported *');
  INSERT INTO sources (id, name, kind, file_name, layout, imported_at, fund, cells, is_old)
    SELECT id, file || ' and earlier files', ifnull(platform, 'sheet'), file, layout,
      coalesce(at, (SELECT max(at) FROM history WHERE NOT undone AND last_ids ->> 'sources' IS NULL), ''),
      reading ->> 'fund', reading -> 'cells', platform IS NULL FROM kinds;

  CREATE TEMP TABLE payers AS
    SELECT row_number() OVER (ORDER BY donor_id, name) AS id, donor_id, name
    FROM (SELECT DISTINCT donor_id, name FROM said WHERE donor_id NOT NULL OR name NOT NULL);
  CREATE INDEX temp.payers_by_donor ON payers (donor_id, name);
  INSERT INTO source_payers
    SELECT payers.id, donor_id,
      json_object('name', coalesce(donors.name, substr(payers.name, 1, instr(payers.name || char(10), char(10)) - 1), ''), 'email', email),
      ifnull(batch IN (SELECT batch FROM imports), 0)
    FROM payers LEFT JOIN donors ON donors.id = donor_id;

  INSERT INTO source_rows
    SELECT said.rowid, kinds.id, (SELECT id FROM payers WHERE donor_id IS said.donor_id AND name IS said.name),
      kind, state, gift_id, date, cents, more ->> 'fund', iif(said.platform NOT NULL OR ref GLOB 'sheet:*', ref, NULL), refund_ids,
      json_patch('{}', json_set(json_remove(more, '$.fund', '$.deposit'), '$.oldImport', iif(said.platform IS NULL, batch, NULL)))
    FROM said JOIN kinds ON key = ifnull(said.platform, 'sheet ' || said.layout);
  ${["gone", "back", "said", "left_out", "kinds", "payers"].map((table) => `DROP TABLE temp.${table};`).join(" ")}
`;

export const FORMAT_4 = `
  ALTER TABLE settings ADD COLUMN deductible TEXT NOT NULL DEFAULT '';
  ${SOURCES} ${YEARS_END} ${OLD_TABLES} ${OLD_SOURCES}`;

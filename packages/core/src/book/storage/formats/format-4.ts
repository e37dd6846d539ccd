export const FORMAT_4 = `
  ALTER TABLE settings ADD COLUMN deductible TEXT NOT NULL DEFAULT '';
`;

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

// The linter finds circles between files. This finds them between the book's folders.
const ORDER = [
  "fields",
  "types.ts",
  "storage",
  "files",
  "history",
  "settings.ts",
  "funds",
  "scope.ts",
  "donors",
  "gifts",
  "reports",
  "print",

  "samples.ts",
  "book.ts",
  "sources",
];

const book = import.meta.dirname;
const partOf = (file) => relative(book, file).split(sep)[0];

test("each part of the book imports only the parts below it", () => {
  const files = readdirSync(book, { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => join(book, name));
  expect(new Set(files.map(partOf))).toEqual(new Set(ORDER));
  const upward = files.flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/from "(\.[^"]+)"/g)]
      .map(([, path]) => partOf(join(dirname(file), path)))
      .filter((part) => ORDER.indexOf(part) > ORDER.indexOf(partOf(file)))
      .map((part) => `${relative(book, file)} imports ${part}`),
  );
  expect(upward).toEqual([]);
});

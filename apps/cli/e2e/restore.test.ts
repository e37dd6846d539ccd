import { execFile, spawnSync } from "node:child_process";
import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Book } from "@kermis/core/book";
import { samplePath, scratchFile, scratchPath } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { KERMIS, kermis, ROOT, running } from "./testing/command.ts";

function bookWith(...notes: string[]): Book {
  const book = new Book(scratchPath());
  for (const note of notes) book.give({ donor: null, amount: "1", note });
  return book;
}

const notesIn = (path: string) => new Book(path).gifts().items.map(({ note }) => note);
const filesBeside = (path: string) =>
  readdirSync(dirname(path)).map((name) => join(dirname(path), name));

/** Kills the command just before its n-th step that writes to a file or runs a script of SQL. */
const KILLER = `
  const fs = require("node:fs");
  const Database = require(${JSON.stringify(`${ROOT}node_modules/libsql`)});
  let left = Number(process.env.KILL_AT);
  const count = (owner, name) => {
    const step = owner[name];
    owner[name] = function (...args) {
      if (--left === 0) process.kill(process.pid, "SIGKILL");
      return step.apply(this, args);
    };
  };
  for (const name of ["writeFileSync", "writeSync", "fsyncSync", "renameSync", "ftruncateSync", "rmSync"]) count(fs, name);
  count(Database.prototype, "exec");
  require("node:module").syncBuiltinESMExports();`;

/** Returns whether it was killed, or got to its end first. */
function isKilledAt(step: number, temporary: string, ...args: string[]): boolean {
  const options = running("", { KILL_AT: `${step}`, TMPDIR: temporary });
  const killer = scratchFile(KILLER, "killer.cjs");
  const { signal, stderr } = spawnSync(
    process.execPath,
    ["-r", killer, KERMIS, "donors", ...args],
    options,
  );
  expect(stderr).toBe("");
  return signal === "SIGKILL";
}

test("gifts that race restores are in the book or in a kept copy if acknowledged, and nowhere if refused", async () => {
  const [{ path }, backup] = [bookWith("first"), bookWith("backup")];
  const donors = (...args: string[]) =>
    promisify(execFile)(process.execPath, [KERMIS, "donors", ...args, "--book", path]);
  const [acknowledged, refusals] = [["first", "backup"], []];
  const givers = ["a", "b", "c"].map(async (giver) => {
    for (let count = 0; count < 15; count++) {
      await donors("give", "--anonymous", "1", "--note", giver + count).then(
        () => acknowledged.push(giver + count),
        ({ stderr }) => refusals.push(stderr),
      );
    }
  });
  for (let count = 0; count < 12; count++) await donors("restore", backup.path);
  await Promise.all(givers);
  expect(new Set(filesBeside(path).flatMap(notesIn))).toEqual(new Set(acknowledged));
  expect(refusals.filter((text) => !text.includes("locked"))).toEqual([]);
  expect(filesBeside(path).length).toBeGreaterThan(4);
});

test.each([
  ["a book", (bytes: Buffer) => bytes],
  ["a damaged book", (bytes: Buffer) => bytes.fill(7, 4096, 40_000)],
])(
  "a restore over %s that is killed at each step loses nothing, and leaves nothing behind",
  (kind, spoil) => {
    const [old, backup] = [spoil(readFileSync(bookWith("old").path)), bookWith("backup").path];
    const temporary = dirname(scratchPath());
    const seen = new Set<string>();
    for (let step = 1, isKilled = true; isKilled; step++) {
      const path = scratchFile(old, "book.sqlite");
      isKilled = isKilledAt(step, temporary, "restore", backup, "--book", path);
      const { stdout } = kermis(["donors", "gifts", "--json", "--book", path], "", {
        TMPDIR: temporary,
      });
      seen.add(stdout ? `${JSON.parse(stdout).map(({ note }) => note)}` : "damaged");
      expect(
        filesBeside(path).some((file) => readFileSync(file).equals(old)),
        `step ${step}`,
      ).toBe(true);
      expect([
        ...filesBeside(path).filter((file) => /\.part/.test(file)),
        ...readdirSync(temporary),
      ]).toEqual([]);
    }
    expect([...seen]).toEqual(kind === "a book" ? ["old", "backup"] : ["damaged", "backup"]);
  },
);

test("the journal of a book that was moved away is kept, and is not played into the restored one", () => {
  const { path } = bookWith("old");
  const dying = `
    const book = new (require("libsql"))(process.argv[1]);
    book.exec("PRAGMA cache_size = 1; BEGIN; UPDATE gifts SET note = hex(zeroblob(500000))");
    process.kill(process.pid, "SIGKILL");`;
  spawnSync(process.execPath, ["-e", dying, path], { cwd: ROOT });
  const moved = scratchPath();
  renameSync(path, moved);
  const { details } = new Book(path).restore(bookWith("backup").path);
  copyFileSync(/put (\S+) beside/.exec(details[0])[1], `${moved}-journal`);
  expect([notesIn(path), notesIn(moved)]).toEqual([["backup"], ["old"]]);
});

test("a restore needs no temporary folder, even from an older format", () => {
  const { path } = bookWith("old");
  const env = { TMPDIR: scratchPath("missing"), KERMIS_BOOK: path };
  expect(kermis(["donors", "restore", samplePath("format-1.sqlite")], "", env).stdout).toContain(
    "$5,763.39",
  );
});

test("a backup to a symbolic link replaces the file that it leads to", () => {
  const [real, link] = [scratchFile("stale", "real.sqlite"), scratchPath("link.sqlite")];
  symlinkSync(real, link);
  bookWith("new").backup(link, { force: true });
  expect([lstatSync(link).isSymbolicLink(), notesIn(real)]).toEqual([true, ["new"]]);
});

test("the next run clears a killed backup's draft in any folder, and only what is ours and dead", async () => {
  const [{ path }, copy, temporary] = [
    bookWith("one"),
    scratchPath("copy.sqlite"),
    dirname(scratchPath()),
  ];
  for (let step = 1; filesBeside(copy).length === 0; step++)
    isKilledAt(step, temporary, "backup", copy, "--book", path);
  const { pid: dead } = spawnSync("true");
  const [uploads, live, foreign] = [
    `kermis-${dead}-0123abcd`,
    `kermis-${process.pid}-0123abcd`,
    "kermis-notes",
  ];
  for (const name of [uploads, live, foreign]) mkdirSync(join(temporary, name));
  writeFileSync(join(temporary, uploads, "upload"), "Name,Amount");
  kermis(["donors", "list", "--book", path], "", { TMPDIR: temporary });
  expect([filesBeside(copy), readdirSync(temporary).sort()]).toEqual([[], [live, foreign]]);
});

test("a book with a view, or a bad byte in its schema or header, is restored over", () => {
  const withView = bookWith("viewed").path;
  const adding =
    'new (require("libsql"))(process.argv[1]).exec("CREATE VIEW mine AS SELECT * FROM gifts")';
  spawnSync(process.execPath, ["-e", adding, withView], { cwd: ROOT });
  const [badText, badHeader] = [readFileSync(withView), readFileSync(withView)];
  badText[badText.indexOf("* FROM gifts") + 8] = 0xff;
  badHeader[47] = 7;
  for (const bytes of [
    readFileSync(withView),
    badText,
    badHeader,
    readFileSync(withView).fill(7, 18, 19),
  ]) {
    const path = scratchFile(bytes, "book.sqlite");
    expect(kermis(["donors", "restore", withView, "--book", path]).stderr).toBe("");
    expect(notesIn(path)).toEqual(["viewed"]);
  }
  const restoring = ["donors", "restore", scratchFile(badText), "--book", withView];
  expect(kermis(restoring).stderr).toContain("is damaged");
});

test("a backup is not written where a journal would be played into it", () => {
  const target = bookWith("other").path;
  writeFileSync(`${target}-journal`, "unfinished");
  expect(() => bookWith("new").backup(target, { force: true })).toThrow("-journal");
});

import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { samplePath } from "@kermis/core/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ROOT, serve } from "./testing/command.ts";

const folder = mkdtempSync(join(tmpdir(), "kermis-install-"));
const source = join(folder, "source");

// A newcomer's shell has none of what npm and pnpm set for a script.
const isSetByScript = (name: string) =>
  /^(npm_(?!config_(registry|cache|userconfig|cafile)$)|pnpm_|NODE_PATH$)/.test(name);
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !isSetByScript(name)),
);
env.PATH = env.PATH.split(":")
  .filter((path) => !path.includes("node_modules/.bin"))
  .join(":");

function run(command: string, cwd: string, input = ""): string {
  return execSync(command, { cwd, env, input, encoding: "utf8", stdio: "pipe" }).trim();
}

function projectWith(name: string, dependency: string): string {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(`npm install --prefer-offline --no-audit ${dependency}`, project);
  return project;
}

beforeAll(() => {
  for (const file of run("git ls-files --cached --others --exclude-standard", ROOT).split("\n")) {
    cpSync(join(ROOT, file), join(source, file));
  }
  run(
    "git init -q && git add . && git -c user.name=Test -c user.email=test@example.org commit -qm Copy",
    source,
  );
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("an install that fails says why, as on a Node that is not supported", () => {
  const path = join(source, "package.json");
  const original = readFileSync(path, "utf8");
  try {
    writeFileSync(path, original.replace(/"node": ".*"/, '"node": ">=999"'));
    expect(() => run("npm start --silent", source)).toThrow("Expected version: >=999");
  } finally {
    writeFileSync(path, original);
  }
});

test("a fresh clone plays after one command, and the second start builds nothing", () => {
  expect(run("npm start --silent -- bottles", source, "yes\n3\nquit\n")).toMatch(
    /^There are 21.*picked 2/s,
  );
  expect(run("npm start -- --version 2>&1", source)).toContain("3 cached, 3 total");
});

test("a later start builds what has changed, restores what is gone, and stops at a fault", () => {
  const start = () => run("npm start --silent -- --help", source);
  const main = join(source, "apps/cli/src/kermis.ts");
  const original = readFileSync(main, "utf8");
  try {
    writeFileSync(main, original.replace("KERMIS.tagline", '"A changed tagline"'));
    expect(start()).toContain("A changed tagline");
    writeFileSync(main, `${original} }`);
    expect(start).toThrow('Unexpected "}"');
  } finally {
    writeFileSync(main, original);
  }
  rmSync(join(source, "apps/cli/dist"), { recursive: true, force: true });
  expect(start()).toContain("Usage: kermis");
  rmSync(join(source, "node_modules"), { recursive: true });
  expect(start()).toContain("Usage: kermis");
  expect(existsSync(join(source, "node_modules/libsql"))).toBe(true);
});

test.each([
  ["a tarball", () => join(source, run("npm pack --silent", source))],
  ["git", () => `git+file://${source}`],
])("installed from %s, it plays, serves and imports", async (name, dependency) => {
  const project = projectWith(name, dependency());
  const kermis = (args: string, input = "") =>
    run(`node_modules/.bin/kermis ${args} --book book.sqlite`, project, input);
  expect(kermis("rps --seed fair1", "y\np\nn\n")).toContain("You win");
  expect(kermis("bottles", "y\n1\n1\n1\n1\nn\n")).toContain("you are loser");
  expect(kermis(`donors import "${samplePath("sheet.xlsx")}"`)).toContain("$4,599.99");

  const site = await serve(
    join(project, "book.sqlite"),
    [],
    realpathSync(join(project, "node_modules/.bin/kermis")),
  );
  const texts = ["/assets/kermis.css", "/book/export/gifts"].map(async (path) =>
    (await site.fetch(path)).text(),
  );
  expect(await Promise.all(texts).finally(site.stop)).toEqual([
    expect.stringContaining(".stall{"),
    expect.stringContaining("Zoë Müller"),
  ]);
});

test("core packs, and a TypeScript program uses it with types", () => {
  run("npm run build", source);
  const core = join(source, "packages/core");
  const project = projectWith("library", join(core, run("npm pack --silent", core)));
  const program = `
    import { bottles, Donor, type Rating, rps } from "@kermis/core";
    const donor = new Donor("Ali", 900);
    donor.donateAmount(2000);
    const rating: Rating = donor.getRating();
    const left: number = bottles.view(bottles.answer(bottles.start(), "no")).scene.remaining;
    console.log(rating, left, rps.view(rps.start({ bestOf: 3 })).phase);
    // @ts-expect-error The types must know that there is no such opponent.
    () => rps.start({ opponent: "psychic" });`;
  writeFileSync(join(project, "main.ts"), program);
  run(`"${ROOT}node_modules/.bin/tsc" --strict --module nodenext main.ts`, project);
  expect(run("node main.js", project)).toBe("high 20 between");
});

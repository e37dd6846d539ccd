import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

// The linter finds circles between files. This finds them between folders, at every depth.

const repository = join(import.meta.dirname, "../../..");

function sourceIn(root: string): string[] {
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.test\.|testing/.test(name))
    .map((name) => join(root, name));
}

/** For each file or folder, those beside it that it imports from. */
function importsIn(root: string): Map<string, Set<string>> {
  const imports = new Map();
  for (const file of sourceIn(root)) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      const [from, to] = [file, join(dirname(file), path)].map((it) =>
        relative(root, it).split(sep),
      );
      const depth = from.findIndex((name, at) => name !== to[at]) + 1;
      const [one, other] = [from, to].map((names) => names.slice(0, depth).join("/"));
      imports.set(one, (imports.get(one) ?? new Set()).add(other));
    }
  }
  return imports;
}

test.each(["packages/core/src", "apps/cli/src", "apps/web/src"])(
  "imports go one way in %s",
  (root) => {
    const imports = importsIn(join(repository, root));
    const circles = [];
    const done = new Set();
    function visit(path: string[]) {
      const last = path.at(-1);
      if (path.indexOf(last) < path.length - 1)
        circles.push(path.slice(path.indexOf(last)).join(" → "));
      else if (!done.has(last)) for (const next of imports.get(last) ?? []) visit([...path, next]);
      done.add(last);
    }
    for (const name of imports.keys()) visit([name]);
    expect(imports.size).toBeGreaterThan(20);
    expect(circles).toEqual([]);
  },
);

const repeated = (names: string[]) => names.filter((name, at) => names.indexOf(name) < at);

test("in core, no two folders share a name, and no two exported types", () => {
  const files = sourceIn(import.meta.dirname);
  expect(repeated([...new Set(files.map(dirname))].map((it) => basename(it)))).toEqual([]);
  const types = files.flatMap((file) =>
    Array.from(
      readFileSync(file, "utf8").matchAll(/^export (?:interface|class|type) (\w+)/gm),
      (it) => it[1],
    ),
  );
  expect(repeated(types)).toEqual([]);
});

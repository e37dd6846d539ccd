import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { inOrder, scratchPath } from "@kermis/core/testing";
import { expect, test } from "vitest";
import { KERMIS, kermis, printed } from "../../e2e/testing/command.ts";

const THIRTY = "r\n".repeat(30);

test("programs that sign at once all count, and the host can remove them", async () => {
  const env = { KERMIS_SCORES: scratchPath("new/scores.jsonl") };
  const scores = (...flags: string[]) => kermis(["scores", ...flags], "", env);
  const names = ["A", "B", "C", "D"];
  const players = names.map(() => spawn(process.execPath, [KERMIS, "rps", "--challenge"], { env }));
  for (const { stdin } of players) stdin.write(THIRTY);
  await Promise.all(players.map((player) => printed(player, /initials/)));
  for (const [at, { stdin }] of players.entries()) stdin.end(`${names[at]}\nno\n`);
  await Promise.all(players.map((player) => once(player, "exit")));

  const { rps, bottles } = JSON.parse(scores("--json").stdout);
  expect([rps.map(({ initials }) => initials).sort(), bottles]).toEqual([names, []]);
  expect(Object.keys(rps[0])).toEqual(["initials", "score", "date"]);
  expect(scores("--remove", "b").stdout).toBe("Removed 1 score.\n");
  expect(scores("--remove", "b")).toMatchObject({ status: 1, stderr: 'No score is signed "B".\n' });
  expect(scores("--clear").stdout).toBe("Removed 3 scores.\n");
});

test("nothing but a signature makes the file", () => {
  const env = { KERMIS_SCORES: scratchPath() };
  const { stdout } = kermis([], `1 challenge\n${THIRTY}\nno\n`, env);
  expect(stdout).toMatch(
    inOrder(["play, challenge or friend", "initials", "Nothing was signed", "play again"]),
  );
  expect(kermis(["scores"], "", env).stdout).toContain("Nobody has signed yet");
  expect(existsSync(env.KERMIS_SCORES)).toBe(false);
});

test.each([
  ["rps --players 3", "from 1 to 2"],
  ["rps --players 2 --challenge", "for one player"],
  ["rps --challenge --opponent random", "--opponent cannot be used with --challenge"],
  ["bottles --players 2 --level easy", "--level cannot be used with --players 2"],
  ["scores --clear --remove AB", "cannot be used with"],
])("kermis %s is wrong usage", (args, message) => {
  expect(kermis(args.split(" "))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

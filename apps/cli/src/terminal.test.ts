import { expect, test, vi } from "vitest";
import { sayJson } from "./terminal.ts";

test.each([0, 1, 1000, 2001])("a list of %i items is printed as one JSON text", (length) => {
  const list = Array.from({ length }, (_, id) => ({ id, names: ["Ann"] }));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  sayJson(list);
  const printed = write.mock.calls.map(([text]) => text).join("");
  write.mockRestore();
  expect(printed).toBe(`${JSON.stringify(list, null, 2)}\n`);
});

import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

// No test may reach the real board. One that signs gives itself a file of its own.
const KERMIS_SCORES = join(tmpdir(), `kermis-test-${randomUUID()}.jsonl`);

export default defineConfig({
  test: {
    env: { KERMIS_SCORES },
    // By default one core is left free, which on a machine with two is half of it.
    maxWorkers: "100%",
    // Core is built already, so Node can load it as it is.
    server: { deps: { external: [/packages\/core\/dist/] } },
  },
});

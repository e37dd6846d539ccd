import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Most tests start a process, and Node would read any extra certificates each time.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // By default one core is left free, which on a machine with two is half of it.
    maxWorkers: "100%",
    // Core is built already, so Node can load it as it is.
    server: { deps: { external: [/packages\/core\/dist/] } },
  },
});

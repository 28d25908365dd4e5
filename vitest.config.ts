import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/sequencer.ts";

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/${path}`, import.meta.url));

/** The folders of test/ that `pnpm test` leaves to `pnpm test:FOLDER`. */
const suites = {
  clients: {},
  examples: {},
  hosts: {},
  load: {},
  package: { hookTimeout: 600_000, testTimeout: 180_000 },
};

export default defineConfig({
  // Tests in this process run on the source. Those that start a process run on dist/.
  resolve: {
    alias: [
      { find: /^unpoll-webhooks$/, replacement: source("entries/src/index.ts") },
      { find: /^unpoll-webhooks\/(postgres|sqlite)$/, replacement: source("entries/src/$1.ts") },
      { find: /^unpoll-webhooks\/redis$/, replacement: source("stores/src/redis.ts") },
      { find: /^unpoll-webhooks\/(\w+)$/, replacement: source("$1/src/index.ts") },
      { find: /^@unpoll-webhooks\/(\w+)$/, replacement: source("$1/src/internal.ts") },
    ],
  },
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 10_000, interval: 10 } },
    restoreMocks: true,
    unstubEnvs: true,
    // Many tests only wait, for a lease or a time-out, so two cores can carry several files.
    maxWorkers: Math.max(6, availableParallelism()),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["{packages,test}/**/*.test.ts"],
          exclude: ["**/node_modules/**", ...Object.keys(suites).map((name) => `test/${name}/**`)],
        },
      },
      ...Object.entries(suites).map(([name, options]) => ({
        extends: true as const,
        test: { name, include: [`test/${name}/*.test.ts`], ...options },
      })),
    ],
  },
});

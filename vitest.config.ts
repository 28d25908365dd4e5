import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string =>
  fileURLToPath(new URL(`packages/${path}`, import.meta.url));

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
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["{packages,test}/**/*.test.ts"],
          exclude: ["**/node_modules/**", "test/package/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          hookTimeout: 600_000,
          testTimeout: 180_000,
        },
      },
    ],
  },
});

import { defineConfig } from "tsdown";

const entry = {
  index: "packages/entries/src/index.ts",
  node: "packages/node/src/index.ts",
  express: "packages/express/src/index.ts",
  fastify: "packages/fastify/src/index.ts",
  koa: "packages/koa/src/index.ts",
  fetch: "packages/fetch/src/index.ts",
  redis: "packages/stores/src/redis.ts",
  postgres: "packages/entries/src/postgres.ts",
  sqlite: "packages/entries/src/sqlite.ts",
  testing: "packages/testing/src/index.ts",
};

const commandEntry = {
  cli: "packages/cli/src/main.ts",
  "inbox-host": "packages/cli/src/inbox/host.ts",
};

// In CommonJS, import() would become a require in a callback, outside the try block that tells a
// user's bundler that pg is optional.
const requirePgInPlace = {
  name: "require-pg-in-place",
  transform: {
    filter: { id: /connections\.ts$/ },
    handler: (code: string) => code.replace('(await import("pg")).default', 'require("pg")'),
  },
};

export default defineConfig({
  entry,
  format: { esm: { entry: { ...entry, ...commandEntry } }, cjs: { plugins: [requirePgInPlace] } },
  dts: true,
  checks: { legacyCjs: false },
  logLevel: "warn",
  outputOptions: {
    // Jest cannot run import() in CommonJS.
    dynamicImportInCjs: false,
    // One file for each shared package, because every further file adds to import time.
    codeSplitting: {
      groups: [
        { name: "core", test: /packages.core.src.*(?<!\.d)\.ts$/ },
        // Without the file that imports raw-body, which /node must not load.
        { name: "node-shared", test: /packages.node.src.(?!framework-).*(?<!\.d)\.ts$/ },
      ],
    },
  },
  treeshake: { moduleSideEffects: false },
});

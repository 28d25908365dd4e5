import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

const PROGRAM = `
  postgresInbox({ query() {} });
  postgresInbox("postgres://127.0.0.1/app").ready().catch((error) => console.log(error.cause.message));`;

test.each([
  ["mjs", "esm", 'import { postgresInbox } from "unpoll-webhooks/postgres";'],
  ["cjs", "cjs", 'const { postgresInbox } = require("unpoll-webhooks/postgres");'],
])("postgres.%s bundles without pg, and asks for it only at a URL", async (kind, format, load) => {
  const folder = scratchFolder();
  for (const path of ["package.json", "dist"]) {
    cpSync(fromRoot(path), join(folder, "node_modules/unpoll-webhooks", path), { recursive: true });
  }
  const { warnings, metafile } = await build({
    stdin: { contents: load + PROGRAM, resolveDir: folder },
    outfile: join(folder, `app.${kind}`),
    bundle: true,
    platform: "node",
    format,
    metafile: true,
  });
  expect(warnings).toEqual([]);
  expect(Object.keys(metafile.inputs).join()).toContain(`dist/postgres.${kind}`);

  const app = start(process.execPath, [`app.${kind}`], { NODE_PATH: "" }, folder);
  await app.exited;
  expect(app.stdout, app.stderr).toContain("npm install pg");
});

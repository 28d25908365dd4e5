import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { post, signed } from "../support/http.ts";
import { available, fromRoot, isInstalled, scratchFolder, start } from "../support/processes.ts";
import { expectReceiver } from "./expectations.ts";

const hosts = fromRoot("test/hosts");

async function expectRunningReceiver(server) {
  const url = await server.url();
  const event = await expectReceiver((delivery) => post(url, delivery));
  await server.printed(/ran .*\n/);
  expect(server.stdout.match(/(?<=^ran ).*/gm).map((line) => JSON.parse(line))).toEqual([event]);
  return url;
}

const runtimes = [
  [
    "deno",
    [
      "run",
      "--no-config",
      "--node-modules-dir=manual",
      "--allow-net=127.0.0.1",
      "--allow-env",
      "--allow-read",
    ],
  ],
  ["bun", ["run", "--no-install"]],
].map(([name, args]) => ({
  name,
  args,
  present: available(isInstalled(name), name, `put ${name} on the PATH`),
}));

test.for(runtimes)("the fetch handler runs on $name", async ({ name, args, present }, { skip }) => {
  skip(!present);
  const env = { DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const url = await expectRunningReceiver(
    start(name, [...args, "fixtures/fetch-server.mjs"], env, hosts),
  );
  const large = "x".repeat(2 ** 20 + 1);
  expect((await post(url, signed(large), { chunks: [large] })).status).toBe(413);
});

test.each([
  // Express is CommonJS, which any ESM bundle for Node must give a `require`.
  [
    "esm",
    "app.mjs",
    "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  ],
  ["cjs", "app.cjs", ""],
])("works bundled by esbuild as %s", async (format, file, js) => {
  const folder = scratchFolder();
  const entryPoints = [join(hosts, "fixtures/express-server.mjs")];
  const options = { bundle: true, minify: true, platform: "node", logLevel: "silent" };
  const { warnings } = await build({
    ...options,
    entryPoints,
    format,
    banner: { js },
    outfile: join(folder, file),
  });
  expect(warnings).toEqual([]);
  await expectRunningReceiver(start(process.execPath, [file], {}, folder));
});

test("an ESM bundle needs no require for the library, even for a body that comes late", async () => {
  const folder = scratchFolder();
  const entryPoints = [join(hosts, "fixtures/node-server.mjs")];
  const outfile = join(folder, "app.mjs");
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm" });
  const url = await start(process.execPath, [outfile], {}, folder).url();
  const delivery = signed();
  expect((await post(url, delivery, { chunks: delivery.body.match(/.{1,50}/g) })).status).toBe(200);
});

test.each(["node", "fetch"])("/%s bundles with no other package", async (entry) => {
  const { metafile } = await build({
    entryPoints: [fromRoot(`dist/${entry}.mjs`)],
    bundle: true,
    platform: "node",
    format: "esm",
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((file) => file.includes("node_modules"))).toEqual([]);
});

test("works from CommonJS under Jest", async () => {
  const config = JSON.stringify({ testRegex: "\\.jest\\.cjs$", transform: {}, watchman: false });
  const jest = start(
    process.execPath,
    ["node_modules/jest/bin/jest.js", "--config", config, "--no-colors"],
    { FORCE_COLOR: "0" },
    hosts,
  );
  expect(await jest.exited, jest.stderr).toBe(0);
  expect(jest.stderr).toContain("2 passed, 2 total");
});

import { expect, test } from "vitest";
import { freePort, post, signed } from "../support/http.ts";
import { fromRoot, start } from "../support/processes.ts";
import { expectRecipeReceiver } from "./expectations.ts";
import { project, recipe, withReaderCode } from "./recipes.ts";

const NODE_FUNCTION = `import { unpollHandler } from "unpoll-webhooks/node";
export default unpollHandler({ onEvent: handle });`;

/** Starts the process in which `vercel dev` runs a function. It needs no account. */
async function startFunction(code, buildEnv = {}) {
  const port = await freePort();
  const server = start(
    process.execPath,
    [fromRoot("test/hosts/node_modules/@vercel/node/dist/dev-server.mjs")],
    {
      VERCEL_DEV_ENTRYPOINT: "api/webhook.mjs",
      VERCEL_DEV_BUILD_ENV: JSON.stringify(buildEnv),
      VERCEL_DEV_PORT: String(port),
      VERCEL_TELEMETRY_DISABLED: "1",
    },
    project({ "api/webhook.mjs": withReaderCode(code) }),
  );
  await server.printed(/Dev server listening/);
  return { server, url: `http://127.0.0.1:${port}/api/webhook` };
}

test("the docs' recipe works", async () => {
  const { server, url } = await startFunction(recipe("hosts", "Vercel Functions"));
  await expectRecipeReceiver(server, url);
});

test("behind the helpers, /node names their switch", async () => {
  const { status, json } = await post((await startFunction(NODE_FUNCTION)).url, signed());
  expect([status, json.message]).toEqual([500, expect.stringContaining("NODEJS_HELPERS=0")]);
});

test("with that switch, /node works", async () => {
  const { server, url } = await startFunction(NODE_FUNCTION, { NODEJS_HELPERS: "0" });
  await expectRecipeReceiver(server, url);
});

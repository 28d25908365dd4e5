import { events } from "unpoll-webhooks/testing";
import { expect, test } from "vitest";
import { freePort, post, signed } from "../support/http.ts";
import { fromRoot, start } from "../support/processes.ts";
import { expectRecipeReceiver } from "./expectations.ts";
import { project, recipe, replaceOnce, withReaderCode } from "./recipes.ts";

test("SvelteKit's Node adapter runs the docs' recipe, and its mistakes are named", async () => {
  const route = withReaderCode(recipe("hosts", "SvelteKit"));
  const folder = project({
    "package.json": '{ "type": "module" }',
    "svelte.config.js": `import adapter from "@sveltejs/adapter-node";
      export default { kit: { adapter: adapter({ precompress: false }) } };`,
    "vite.config.js": `import { sveltekit } from "@sveltejs/kit/vite";
      export default { plugins: [sveltekit()] };`,
    "src/app.html": "%sveltekit.head%<div>%sveltekit.body%</div>",
    "src/routes/webhook/+server.js": route,
    "src/routes/event/+server.js": replaceOnce(route, "({ request }) =>", "(request) =>"),
  });
  const vite = fromRoot("test/hosts/node_modules/vite/bin/vite.js");
  const buildEnv = { NODE_ENV: "production", UNPOLL_WEBHOOK_SECRET: undefined };
  const build = start(process.execPath, [vite, "build"], buildEnv, folder);
  expect(await build.exited, build.stderr).toBe(0);

  async function startBuilt(env) {
    const PORT = String(await freePort());
    const server = start(process.execPath, ["build"], { HOST: "127.0.0.1", PORT, ...env }, folder);
    return { server, origin: await server.url() };
  }
  const { server, origin } = await startBuilt();
  await expectRecipeReceiver(server, `${origin}/webhook`);
  expect((await post(`${origin}/event`, signed())).status).toBe(500);
  await server.printed(/Pass event\.request/);

  const large = signed(events.text("x".repeat(600_000)));
  // Kept alive, or Node closes the connection under the rest of the upload.
  const headers = { ...large.headers, connection: "keep-alive" };
  const { status, json } = await post(`${origin}/webhook`, { ...large, headers });
  expect([status, json.message]).toEqual([413, expect.stringContaining("BODY_SIZE_LIMIT=1M")]);
  const raised = await startBuilt({ BODY_SIZE_LIMIT: "1M" });
  expect((await post(`${raised.origin}/webhook`, large)).status).toBe(200);
}, 180_000);

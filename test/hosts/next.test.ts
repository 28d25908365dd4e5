import { events } from "unpoll-webhooks/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { post, postAndHold, signed } from "../support/http.ts";
import { fromRoot, launch, start } from "../support/processes.ts";
import { expectRecipeReceiver } from "./expectations.ts";
import { project, recipe, replaceOnce, withReaderCode } from "./recipes.ts";

const next = fromRoot("test/hosts/node_modules/next/dist/bin/next");
const env = { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" };

// The build is slow, so of the versions that CI runs it gets one.
describe.skipIf(process.env.CI && !process.version.startsWith("v20."))("Next.js", () => {
  let folder: string;
  let build: ReturnType<typeof launch>;
  let removeProject: () => void;

  beforeAll(async () => {
    const pages = withReaderCode(recipe("deployment", "Next.js", 1));
    const config = { turbopack: { root: fromRoot("") }, experimental: { cpus: 1 } };
    const files = {
      "package.json": "{}",
      "next.config.mjs": `export default ${JSON.stringify(config)};`,
      "app/webhook/route.js": withReaderCode(recipe("deployment", "Next.js", 0)),
      "pages/api/webhook.js": pages,
      "pages/api/parsed.js": replaceOnce(pages, "bodyParser: false", ""),
    };
    folder = project(files, (remove) => {
      removeProject = remove;
    });
    build = launch(process.execPath, [next, "build"], {
      cwd: folder,
      env: { ...process.env, ...env, UNPOLL_WEBHOOK_SECRET: undefined },
    });
    if ((await build.exited) !== 0) throw new Error(build.stdout + build.stderr);
  }, 300_000);

  afterAll(async () => {
    await build?.stop();
    removeProject?.();
  });

  async function startNext() {
    const args = [next, "start", "--hostname", "127.0.0.1", "--port", "0"];
    const server = start(process.execPath, args, env, folder);
    await server.printed(/Ready/);
    return { server, origin: (await server.url()).match(/^http:\/\/[\d.:]+/)[0] };
  }

  test("both routers' recipes work, and a Pages route with its parser on names the switch", async () => {
    const { server, origin } = await startNext();
    await expectRecipeReceiver(server, `${origin}/webhook`);
    await expectRecipeReceiver(server, `${origin}/api/webhook`);
    const { status, json } = await post(`${origin}/api/parsed`, signed());
    expect([status, json.message]).toEqual([500, expect.stringContaining("bodyParser: false")]);
  });

  test("work whose sender has hung up finishes after SIGTERM", async () => {
    const { server, origin } = await startNext();
    const event = events.text("1500");
    const hangUp = await postAndHold(`${origin}/webhook`, signed(event));
    await server.printed(`started ${event.id}`);
    await hangUp();
    await server.stop("SIGTERM");
    expect(server.stdout).toContain(`finished ${event.id}`);
  });
});

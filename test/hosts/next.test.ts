import { catchReplies, events } from "unpoll-webhooks/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { forged, post, postAndHold, signed } from "../support/http.ts";
import { fromRoot, launch, start } from "../support/processes.ts";
import { expectRecipeReceiver } from "./expectations.ts";
import { project, recipe, replaceOnce, withReaderCode } from "./recipes.ts";

const next = fromRoot("test/hosts/node_modules/next/dist/bin/next");
const env = { NEXT_TELEMETRY_DISABLED: "1", NODE_ENV: "production" };

const BOT_CODE = `
const askModel = async (messages) => messages.map(({ data }) => data.text.body).join();
async function send(to, text) {
  const body = JSON.stringify({ to, text });
  const { ok } = await fetch(process.env.REPLY_URL, { method: "POST", body });
  if (!ok) throw new Error("The reply was refused");
}`;

describe("Next.js", () => {
  let folder: string;
  let build: ReturnType<typeof launch>;
  let removeProject: () => void;

  beforeAll(async () => {
    const pages = withReaderCode(recipe("hosts", "Next.js", 1));
    const config = { turbopack: { root: fromRoot("") }, experimental: { cpus: 1 } };
    const files = {
      "package.json": "{}",
      "next.config.mjs": `export default ${JSON.stringify(config)};`,
      "app/webhook/route.js": withReaderCode(recipe("hosts", "Next.js", 0)),
      "app/inbox/route.js": recipe("hosts", "Function hosts") + BOT_CODE,
      "pages/api/webhook.js": pages,
      "pages/api/parsed.js": replaceOnce(pages, "bodyParser: false", ""),
    };
    folder = project(files, (remove) => {
      removeProject = remove;
    });
    build = launch(process.execPath, [next, "build"], {
      cwd: folder,
      env: { ...process.env, ...env, UNPOLL_WEBHOOK_SECRET: undefined, DATABASE_URL: undefined },
    });
    if ((await build.exited) !== 0) throw new Error(build.stdout + build.stderr);
  }, 300_000);

  afterAll(async () => {
    await build?.stop();
    removeProject?.();
  });

  async function startNext(more) {
    const args = [next, "start", "--hostname", "127.0.0.1", "--port", "0"];
    const server = start(process.execPath, args, { ...env, ...more }, folder);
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

  describe.runIf(hasPostgres())("the inbox's route", { timeout: 120_000 }, () => {
    async function startBot(refuse) {
      const [database, catcher] = [await startPostgres(), await catchReplies({ refuse })];
      onTestFinished(() => Promise.all([database.stop(), catcher.close()]));
      const { server, origin } = await startNext({
        DATABASE_URL: database.url,
        REPLY_URL: catcher.url,
        CRON_SECRET: "cron",
      });
      const heard = async () => (await catcher.next({ timeoutMs: 20_000 })).text;
      return { server, catcher, heard, url: `${origin}/inbox` };
    }

    test("answers 20 of 20 lone messages, each with no later call", async () => {
      const { server, catcher, heard, url } = await startBot();
      for (let n = 0; n < 20; n++) {
        expect((await post(url, signed(events.text(`${n}`)))).status).toBe(200);
        expect(await heard()).toBe(`${n}`);
      }
      await server.stop("SIGTERM");
      expect([catcher.replies.length, server.stderr]).toEqual([20, ""]);
    });

    test("answers 100 senders who write at once, and lets SIGTERM wait for that", async () => {
      const { server, catcher, url } = await startBot();
      const senders = Array.from({ length: 100 }, (_, n) => `user:${n}`).sort();
      const answers = await Promise.all(
        senders.map((from) => post(url, signed(events.text("Hi", { data: { from } })))),
      );
      expect(answers.map(({ status }) => status)).toEqual(Array(100).fill(200));
      await server.stop("SIGTERM");
      expect(catcher.replies.map(({ to }) => to).sort()).toEqual(senders);
    });

    test("retries a failed turn on the scheduler's call, which needs its secret", async () => {
      const refuse = (_reply, attempt) => attempt === 1 && { status: 503 };
      const { server, catcher, url } = await startBot(refuse);
      const call = async (secret) =>
        (await fetch(url, { headers: { authorization: `Bearer ${secret}` } })).status;
      await post(url, signed(events.text("Hi")));
      await server.printed("The reply was refused");
      expect([await call("wrong"), (await post(url, forged())).status]).toEqual([401, 401]);
      const afterCall = async () => [await call("cron"), catcher.replies.length];
      await expect.poll(afterCall, { interval: 200, timeout: 30_000 }).toEqual([202, 1]);
    });
  });
});

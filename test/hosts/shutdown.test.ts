import { once } from "node:events";
import { Agent } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { events } from "unpoll-webhooks/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { freePort, post, signed } from "../support/http.ts";
import { start } from "../support/processes.ts";
import { onLoopback, project, recipe, replaceOnce } from "./recipes.ts";

/** Each turn runs until after the signal, so the database must outlast the worker. */
const ANSWER_TURN = `const signalled = new Promise((resolve) => process.once("SIGTERM", resolve));
async function answerTurn({ messages }) {
  console.log("started");
  await signalled;
  await new Promise((resolve) => setTimeout(resolve, 300));
  for (const { id } of messages) console.log("answered", id);
}`;

const onExpress = recipe("production", "Shutting down", 0);
const onOther = (entry, imports, server) =>
  imports +
  replaceOnce(
    replaceOnce(onExpress, '{ unpollWebhook } from "unpoll-webhooks/express"', entry),
    'express().post("/webhook", webhook)',
    server,
  );
const recipes = {
  Express: onExpress,
  Koa: onOther(
    '{ unpollWebhook } from "unpoll-webhooks/koa"',
    'import Koa from "koa";',
    'new Koa().use((ctx, next) => ctx.path === "/webhook" && next()).use(webhook)',
  ),
  "node:http": onOther(
    '{ unpollHandler as unpollWebhook } from "unpoll-webhooks/node"',
    'import { createServer } from "node:http";',
    'createServer((req, res) => req.url === "/webhook" ? webhook(req, res) : res.writeHead(404).end())',
  ),
  Fastify: recipe("production", "Shutting down", 1),
};

/** esbuild prints the docs' 10_000 as 1e4. */
const cuttingAfter = (ms, code) => replaceOnce(code, "Connections(), 1e4", `Connections(), ${ms}`);

describe.runIf(hasPostgres())("the docs' shutdown", () => {
  let database: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    database = await startPostgres();
  });
  afterAll(() => database.stop());

  test.each(Object.entries(recipes))(
    "%s exits by itself under busy keep-alive traffic, and loses nothing",
    async (name, code) => {
      const port = await freePort();
      const options = { namespace: name, quietSeconds: 0 };
      const app = replaceOnce(
        // So that the timer cannot hide a connection that stays busy.
        cuttingAfter(600_000, onLoopback(code, port)),
        "DATABASE_URL)",
        `DATABASE_URL, ${JSON.stringify(options)})`,
      );
      const folder = project({ "app.mjs": `${ANSWER_TURN}\n${app}` });
      const server = start(process.execPath, ["app.mjs"], { DATABASE_URL: database.url }, folder);

      const agent = new Agent({ keepAlive: true });
      const acknowledged = [];
      let isOver = false;
      onTestFinished(() => {
        isOver = true;
        agent.destroy();
      });
      async function keepSending(path) {
        while (!isOver) {
          const event = events.text();
          const url = `http://127.0.0.1:${port}${path}`;
          const answer = await post(url, signed(event), { agent }).catch(() => sleep(20));
          if (answer?.status === 200) acknowledged.push(event.id);
        }
      }
      const senders = ["/webhook", "/webhook", "/webhook", "/other"].map(keepSending);
      await server.printed("started");
      await expect.poll(() => acknowledged.length).toBeGreaterThan(10);

      server.child.kill("SIGTERM");
      await expect.poll(() => server.child.exitCode).toBe(0);
      await server.exited;
      isOver = true;
      await Promise.all(senders);

      const inbox = postgresInbox(database.url, options);
      const stats = await inbox.stats().finally(inbox.close);
      const answered = server.stdout.match(/^answered /gm).length;
      expect(server.stderr).toBe("");
      expect(stats).toMatchObject({
        running: 0,
        failed: 0,
        waiting: acknowledged.length - answered,
      });
    },
    60_000,
  );

  test.each(Object.entries(recipes))(
    "%s exits though a connection never sends a request",
    async (_name, code) => {
      const port = await freePort();
      const app = cuttingAfter(200, onLoopback(code, port));
      const folder = project({ "app.mjs": `${ANSWER_TURN}\n${app}` });
      const server = start(process.execPath, ["app.mjs"], { DATABASE_URL: database.url }, folder);
      const url = `http://127.0.0.1:${port}/webhook`;
      const deliver = async () => (await post(url, signed(events.read()))).status;
      await expect.poll(deliver).toBe(200);

      const silent = connect(port, "127.0.0.1").on("error", () => {});
      onTestFinished(() => void silent.destroy());
      await once(silent, "connect");
      // Connections are accepted in order, so the server now has the silent one.
      await deliver();

      server.child.kill("SIGTERM");
      await expect.poll(() => server.child.exitCode).toBe(0);
      expect(server.stderr).toBe("");
    },
  );
});

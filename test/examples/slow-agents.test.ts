import { connect } from "node:net";
import { Redis } from "ioredis";
import { catchReplies, createSender, events } from "unpoll-webhooks/testing";
import { expect, onTestFinished, test } from "vitest";
import { hasPostgres, hasRedis, startPostgres, startRedis } from "../support/databases.ts";
import { SECRET } from "../support/http.ts";
import { startScript } from "../support/processes.ts";

// Each gives the example's scripts, a receiver first and a worker last, and their environment.

async function onPostgres() {
  const server = await startPostgres();
  onTestFinished(server.stop);
  return { scripts: ["postgres-inbox"], env: { DATABASE_URL: server.url } };
}

async function onBullmq() {
  const server = await startRedis();
  const redis = new Redis(server.url);
  onTestFinished(() => redis.quit().then(server.stop));
  return { scripts: ["bullmq/server", "bullmq/worker"], env: { REDIS_URL: server.url }, redis };
}

const startAll = ({ scripts, env }, more) =>
  scripts.map((name) =>
    startScript(`examples/${name}.ts`, { ...env, LEASE_SECONDS: "2", ...more }),
  );

const senderTo = async ([server]) => createSender({ url: await server.url(), secret: SECRET });

test.for([
  { name: "PostgreSQL inbox", present: hasPostgres(), open: onPostgres },
  { name: "BullMQ", present: hasRedis(), open: onBullmq },
])(
  "the $name example survives SIGKILL, and finishes its work on SIGTERM",
  { timeout: 120_000 },
  async ({ present, open }, { skip }) => {
    skip(!present);
    const [example, catcher] = [await open(), await catchReplies()];
    onTestFinished(catcher.close);
    const [message, last, read] = [events.text("first"), events.text("last"), events.read()];

    const doomed = startAll(example, { AGENT_DELAY_MS: "600000" });
    const acknowledged = await (await senderTo(doomed)).sendAll([message, read]);
    expect(acknowledged.map(({ delivered }) => delivered)).toEqual([true, true]);
    await doomed.at(-1).printed(`thinking about ${message.id}`);
    await Promise.all(doomed.map((process) => process.stop("SIGKILL")));

    const restarted = startAll(example, { AGENT_DELAY_MS: "500", REPLY_URL: catcher.url });
    await catcher.next({ timeoutMs: 60_000 });
    const delivered = events.delivered({ data: { id: read.data.id } });
    // A proxy opens connections in advance, and these must not hold up the shutdown.
    const silent = connect(new URL(await restarted[0].url()).port, "127.0.0.1").on(
      "error",
      () => {},
    );
    onTestFinished(() => void silent.destroy());
    await (await senderTo(restarted)).sendAll([message, delivered, last]);
    await restarted.at(-1).printed(`thinking about ${last.id}`);
    for (const process of restarted.toReversed()) expect(await process.stop("SIGTERM")).toBe(0);

    expect(catcher.replies.map(({ text }) => text)).toEqual(["You said: first", "You said: last"]);
    if (example.redis) expect(await example.redis.zscore("receipts", read.data.id)).toBe("2");
  },
);

test.skipIf(!hasRedis())("the BullMQ example logs no content when Redis refuses it", async () => {
  const { redis, env } = await onBullmq();
  await redis.mset("receipts", "of the wrong type", "bull:unpoll-messages:id", "not a number");
  const server = startScript("examples/bullmq/server.ts", env);
  const sender = createSender({ url: await server.url(), secret: SECRET, maxAttempts: 1 });
  await sender.sendAll([events.text("MARKER"), events.read({ data: { id: "MARKER" } })]);
  await server.stop("SIGTERM");
  expect(server.stderr.match(/handler_failed/g)).toHaveLength(2);
  expect(server.stderr).not.toContain("MARKER");
});

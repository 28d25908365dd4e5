import { join } from "node:path";
import { Redis } from "ioredis";
import Database from "libsql";
import { createSender, events } from "unpoll-webhooks/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Inbox } from "../../examples/sqlite-inbox/inbox.ts";
import { startWorker } from "../../examples/sqlite-inbox/worker.ts";
import { hasRedis, startRedis } from "../support/databases.ts";
import { SECRET } from "../support/http.ts";
import { scratchFolder, startScript } from "../support/processes.ts";

function inboxExample() {
  const path = join(scratchFolder(), "inbox.db");
  return {
    start: (delay) => [
      startScript("examples/sqlite-inbox/server.ts", { INBOX_PATH: path, AGENT_DELAY_MS: delay }),
    ],
    progressOf: (id) =>
      new Database(path).prepare("SELECT progress FROM receipts WHERE message_id = ?").get(id)
        .progress,
  };
}

async function bullmqExample() {
  const server = await startRedis();
  const redis = new Redis(server.url);
  onTestFinished(() => redis.quit().then(server.stop));
  const env = (delay) => ({ REDIS_URL: server.url, AGENT_DELAY_MS: delay });
  return {
    start: (delay) =>
      ["server", "worker"].map((name) => startScript(`examples/bullmq/${name}.ts`, env(delay))),
    progressOf: async (id) => Number(await redis.zscore("receipts", id)),
  };
}

const examples = [
  { name: "SQLite inbox", present: true, open: inboxExample },
  { name: "BullMQ", present: hasRedis(), open: bullmqExample },
];

test.for(examples)(
  "the $name example survives SIGKILL, and finishes its work on SIGTERM",
  { timeout: 120_000 },
  async ({ present, open }, { skip }) => {
    skip(!present);
    const example = await open();
    const senderTo = async ([server]) => createSender({ url: await server.url(), secret: SECRET });
    const [message, last, read] = [events.text(), events.text(), events.read()];

    const doomed = example.start("600000");
    const acknowledged = await (await senderTo(doomed)).sendAll([message, read]);
    expect(acknowledged.map(({ delivered }) => delivered)).toEqual([true, true]);
    await doomed.at(-1).printed(`thinking about ${message.id}`);
    await Promise.all(doomed.map((process) => process.stop("SIGKILL")));

    const restarted = example.start("500");
    const worker = restarted.at(-1);
    await worker.printed(`replied to ${message.id}`);
    await (await senderTo(restarted)).sendAll([
      message,
      events.delivered({ data: { id: read.data.id } }),
      last,
    ]);
    await worker.printed(`thinking about ${last.id}`);
    for (const process of restarted.toReversed()) expect(await process.stop("SIGTERM")).toBe(0);

    expect(worker.stdout.match(/(?<=replied to )\S+/g)).toEqual([message.id, last.id]);
    expect(await example.progressOf(read.data.id)).toBe(2);
  },
);

test.skipIf(!hasRedis())("the BullMQ example logs no content when Redis refuses it", async () => {
  const database = await startRedis();
  const redis = new Redis(database.url);
  onTestFinished(() => redis.quit().then(database.stop));
  await redis.mset("receipts", "of the wrong type", "bull:unpoll-messages:id", "not a number");
  const server = startScript("examples/bullmq/server.ts", { REDIS_URL: database.url });
  const sender = createSender({ url: await server.url(), secret: SECRET, maxAttempts: 1 });
  await sender.sendAll([events.text("MARKER"), events.read({ data: { id: "MARKER" } })]);
  await server.stop("SIGTERM");
  expect(server.stderr.match(/handler_failed/g)).toHaveLength(2);
  expect(server.stderr).not.toContain("MARKER");
});

test("the inbox keeps what it accepts after a write that met a lock", () => {
  const path = join(scratchFolder(), "inbox.db");
  const [inbox, other] = [new Inbox(path), new Database(path)];
  other.exec("BEGIN IMMEDIATE");
  expect(() => inbox.addReceipt(events.read())).toThrow("locked");
  other.exec("COMMIT");

  const message = events.text();
  inbox.add(message);
  expect(other.prepare("SELECT id FROM inbox").all()).toEqual([{ id: message.id }]);
});

describe("the inbox's worker", () => {
  const from = (sender, second, created = "2027-01-01T00:00:09Z") =>
    events.text(`${sender}${second}`, {
      created_at: created,
      data: { from: sender, timestamp: `${second}` },
    });

  async function work(messages, fails) {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    vi.spyOn(console, "error").mockImplementation(() => {});
    const inbox = new Inbox(":memory:");
    for (const message of messages) inbox.add(message);
    const tried = [];
    const stop = startWorker(inbox, async (event) => {
      tried.push(event);
      if (fails(event, tried)) throw new Error("model unavailable");
    });
    await vi.advanceTimersByTimeAsync(140_000);
    await stop();
    return tried;
  }

  test("takes a sender's messages in order of occurrence, through retries, without holding up others", async () => {
    const [first, second, third, other] = [
      from("a", 1),
      from("a", 2),
      from("a", 2, "2027-01-01T00:00:09.000001Z"),
      from("b", 3),
    ];
    const tried = await work(
      [third, second, first, other],
      (event, all) => event.id === first.id && all.length < 3,
    );
    expect(tried).toEqual([first, other, first, second, third]);
  });

  test("repeats a write that fails, and not the reply", async () => {
    const locked = () => {
      throw new Error("database is locked");
    };
    const finish = vi.spyOn(Inbox.prototype, "finish").mockImplementationOnce(locked);
    vi.spyOn(Inbox.prototype, "retry").mockImplementationOnce(locked);
    const [first, second] = [from("a", 1), from("a", 2)];
    const tried = await work([first, second], (_event, all) => all.length === 2);
    expect(tried).toEqual([first, second, second]);
    expect(finish).toHaveBeenCalledTimes(3);
  });

  test("moves on after a message's eighth failure", async () => {
    const [hopeless, next] = [from("a", 1), from("a", 2)];
    expect(await work([hopeless, next], (event) => event.id === hopeless.id)).toEqual([
      ...Array(8).fill(hopeless),
      next,
    ]);
  });
});

// What an idle worker asks of PostgreSQL.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPgBouncer, startPgBouncer } from "../support/databases.ts";
import { bodies, emptyDatabase, postgresForFile, steered, text } from "./backends.ts";

const server = postgresForFile();

describe.runIf(server)("an idle worker", () => {
  test("leaves the database alone, and wakes for another process's message", async () => {
    const { open } = await emptyDatabase(server);
    const worker = steered(open(), { leaseSeconds: 0.5 });
    await worker.idle();
    const query = vi.spyOn(pg.Client.prototype, "query");
    // Polling would ask four times in each of these.
    const isQuiet = () => sleep(2000, query.mockClear()).then(() => query.mock.calls.length === 0);
    await vi.waitUntil(isQuiet, 15_000);
    await open().add(text("a", 1));
    expect(bodies(await worker.turn(0))).toBe("a1");
  });

  test.runIf(hasPgBouncer())(
    "polls behind a transaction pooler, and leaves nothing listening",
    async () => {
      const bouncer = await startPgBouncer(server(), { poolSize: 1 });
      onTestFinished(bouncer.stop);
      const { open, connect } = await emptyDatabase(server);
      const worker = steered(open(bouncer.url), { leaseSeconds: 0.5 });
      await worker.idle();
      await sleep(1200);
      await open(server().url).add(text("a", 1));
      (await worker.turn(0)).succeed();
      await worker.stop();
      const { rows } = await connect({ connectionString: bouncer.url }).query(
        "SELECT pg_listening_channels()",
      );
      expect([rows, bouncer.log().includes("WARNING")]).toEqual([[], false]);
    },
  );

  test("of workOff holds no listening connection", async () => {
    const { open, sql, name } = await emptyDatabase(server);
    const inbox = open();
    await inbox.add(text("a", 1));
    const listeners = vi.fn(() =>
      sleep(300).then(() =>
        sql(`SELECT FROM pg_stat_activity WHERE datname = '${name}' AND query LIKE 'LISTEN%'`),
      ),
    );
    await inbox.workOff(listeners, { timeoutSeconds: 60 });
    expect(listeners.mock.settledResults).toEqual([{ type: "fulfilled", value: [] }]);
  });
});

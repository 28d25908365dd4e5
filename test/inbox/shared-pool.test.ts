// What the app does to a pool that it shares must not cost a message.
import pg from "pg";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { text } from "./backends.ts";

describe.runIf(hasPostgres())("on the app's pool", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
    return server.stop;
  });
  function connect() {
    const pool = new pg.Pool({ connectionString: server.url }).on("error", () => {});
    onTestFinished(() => pool.end());
    return pool;
  }

  test("a forgotten COMMIT loses nothing, commits nothing, and is logged once", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const [pool, other] = [connect(), connect()];
    const inbox = postgresInbox(pool);
    await pool.query("CREATE TABLE orders (id integer)");
    await pool.query("BEGIN; INSERT INTO orders VALUES (1)");
    for (let n = 0; n < 50; n++) await inbox.add(text("a", n));
    expect(await postgresInbox(other).stats()).toMatchObject({ waiting: 50 });
    expect((await other.query("SELECT FROM orders")).rowCount).toBe(0);
    expect(log.mock.calls).toEqual([[expect.stringContaining("left a transaction open")]]);
  });
});

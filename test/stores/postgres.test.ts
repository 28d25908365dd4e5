import pg from "pg";
import { postgresStore } from "unpoll-webhooks/postgres";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { LONG, storeContract } from "./contract.ts";

describe.runIf(hasPostgres())("postgresStore", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let pool: pg.Pool;
  const connect = (connectionString) => new pg.Pool({ connectionString }).on("error", () => {});
  beforeAll(async () => {
    server = await startPostgres();
    pool = connect(server.url);
    return () => pool.end().then(server.stop);
  });

  storeContract(() => postgresStore(pool));

  test("creates its table when replicas start together", async () => {
    for (let round = 0; round < 5; round++) {
      await pool.query("DROP TABLE IF EXISTS unpoll_dedupe");
      const claims = Array.from({ length: 10 }, (_, n) =>
        postgresStore(pool).claim(`${n}`, "a", LONG),
      );
      expect(await Promise.all(claims)).toEqual(Array(10).fill("claimed"));
    }
  });

  test("is not held up by a first call that stalls", async () => {
    vi.spyOn(pool, "query").mockReturnValueOnce(new Promise(() => {}));
    const store = postgresStore(pool);
    store.claim("stalled", "a", LONG);
    expect(await store.claim("stalled", "b", LONG)).toBe("claimed");
  });

  test("recovers from a database that was down at first", async () => {
    vi.spyOn(pool, "query").mockRejectedValueOnce(new Error("down"));
    const store = postgresStore(pool);
    await expect(store.claim("late", "a", LONG)).rejects.toThrow("down");
    expect(await store.claim("late", "a", LONG)).toBe("claimed");
  });

  test("reads the documented format, as a role that cannot create tables", async () => {
    await pool.query(`DROP TABLE IF EXISTS unpoll_dedupe;
      CREATE TABLE unpoll_dedupe (key text COLLATE "C" PRIMARY KEY, owner text, expires_at timestamptz NOT NULL);
      INSERT INTO unpoll_dedupe VALUES ('handled', NULL, now() + '1 day'), ('running', 'token', now() + '1 day');
      REVOKE CREATE ON SCHEMA public FROM PUBLIC;
      CREATE ROLE app LOGIN; GRANT SELECT, INSERT, UPDATE, DELETE ON unpoll_dedupe TO app`);
    const limited = connect(server.url.replace("test@", "app@"));
    onTestFinished(() => limited.end());
    const store = postgresStore(limited);
    expect([
      await store.claim("handled", "a", LONG),
      await store.claim("running", "a", LONG),
    ]).toEqual(["duplicate", "in_progress"]);
  });

  test("removes expired rows, and no others", async () => {
    const store = postgresStore(pool);
    await store.claim("live", "a", LONG);
    await pool.query(`DELETE FROM unpoll_dedupe WHERE key <> 'live';
      INSERT INTO unpoll_dedupe SELECT n, NULL, now() - interval '1 s' FROM generate_series(1, 900) n`);
    for (let n = 0; n < 101; n++) await store.complete("kept", LONG);
    expect((await pool.query("SELECT key FROM unpoll_dedupe ORDER BY key")).rows).toEqual([
      { key: "kept" },
      { key: "live" },
    ]);
  });
});

test("refuses anything but a pool", () => {
  expect(() => postgresStore("postgres://")).toThrow("needs a Pool");
});

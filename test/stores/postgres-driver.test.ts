import { deadlineIn, postgresDriver } from "@unpoll-webhooks/database";
import pg from "pg";
import { beforeAll, describe, expect, test } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { LONG } from "./contract.ts";

const SET_UP = `CREATE SEQUENCE IF NOT EXISTS tries;
CREATE OR REPLACE FUNCTION fail_twice(state text) RETURNS text LANGUAGE plpgsql AS $$ BEGIN
  IF nextval('tries') % 3 > 0 THEN RAISE USING ERRCODE = state; END IF;
  RETURN current_setting('transaction_isolation');
END $$`;

describe.runIf(hasPostgres())("postgresDriver", () => {
  let pool: pg.Pool;
  let driver: ReturnType<typeof postgresDriver>;
  const query = (text, ...values) => driver.query(text, values, deadlineIn(LONG));
  beforeAll(async () => {
    const server = await startPostgres();
    const options = "-c default_transaction_isolation=serializable";
    pool = new pg.Pool({ connectionString: server.url, options }).on("error", () => {});
    driver = postgresDriver(pool, { user: "test", setUp: SET_UP });
    return () => pool.end().then(server.stop);
  });

  test.each(["40001", "40P01"])("tries again after %s, as READ COMMITTED", async (state) => {
    expect(await query("SELECT fail_twice($1) AS isolation", state)).toEqual([
      { isolation: "read committed" },
    ]);
  });

  test("sets up again when a function has vanished", async () => {
    await query("DROP FUNCTION fail_twice");
    expect(await query("SELECT fail_twice('40001')")).toHaveLength(1);
  });

  test("gives the statement's own rows, however many", async () => {
    expect(await query("SELECT 1 WHERE false")).toEqual([]);
    expect(await query("SELECT generate_series(1, $1::int) AS n", 2)).toEqual([{ n: 1 }, { n: 2 }]);
  });

  test("has the server end a statement at its deadline", async () => {
    const sleeping = driver.query("SELECT pg_sleep(60)", [], deadlineIn(500));
    await expect(sleeping).rejects.toThrow(/statement timeout|went silent/);
    const running = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'";
    await expect.poll(() => query(running)).toEqual([]);
  });

  test("runs nothing after its deadline", async () => {
    await expect(driver.query("CREATE TABLE late ()", [], deadlineIn(-1))).rejects.toThrow(
      "dropped",
    );
    expect(await query("SELECT to_regclass('late') AS found")).toEqual([{ found: null }]);
  });

  test("outlives a connection that is ended under it", async () => {
    await expect(query("SELECT pg_terminate_backend(pg_backend_pid())")).rejects.toThrow(
      "terminat",
    );
    expect(await query("SELECT 1 AS one")).toEqual([{ one: 1 }]);
  });
});

import { deadlineIn, postgresDriver } from "@unpoll-webhooks/database";
import pg from "pg";
import earlyPg from "pg-early";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { LONG } from "./contract.ts";

const layout = {
  tables: ["marks"],
  lock: "test",
  isCurrent: "EXISTS (SELECT FROM pg_proc WHERE proname = 'fail_twice')",
  create: `CREATE TABLE IF NOT EXISTS marks (); CREATE SEQUENCE IF NOT EXISTS tries;
    CREATE FUNCTION fail_twice(state text) RETURNS text LANGUAGE plpgsql AS $$ BEGIN
      IF nextval('tries') % 3 > 0 THEN RAISE USING ERRCODE = state; END IF;
      RETURN current_setting('transaction_isolation');
    END $$;`,
};

// An early pg takes three round trips for what a recent one does in one.
describe.runIf(hasPostgres()).each([
  ["pg", pg],
  ["pg 8.3", earlyPg],
])("postgresDriver on %s", (_name, { Pool }) => {
  let pool: pg.Pool;
  let driver: ReturnType<typeof postgresDriver>;
  const value = (expression, values = [], ms = LONG) =>
    driver.query(
      { text: () => `SELECT to_json(${expression})::text AS result` },
      values,
      deadlineIn(ms),
    );
  beforeAll(async () => {
    const server = await startPostgres();
    const admin = new pg.Pool({ connectionString: server.url });
    await admin.query("ALTER ROLE test SET default_transaction_isolation = serializable");
    await admin.end();
    pool = new Pool({ connectionString: server.url }).on("error", () => {});
    driver = postgresDriver(pool, { user: "test", layout, schema: "public", forbidden: "" });
    return () => pool.end().then(server.stop);
  });

  test.each(["40001", "40P01"])("tries again after %s, as READ COMMITTED", async (state) => {
    expect(await value("fail_twice($1)", [state])).toBe("read committed");
  });

  test("sets up again when a function has vanished", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    await pool.query("DROP FUNCTION fail_twice");
    expect(await value("fail_twice('40001')")).toBe("read committed");
  });

  test("gives the statement's own result, or null", async () => {
    expect(await value("NULL::integer")).toBe(null);
    expect(await value("ARRAY(SELECT generate_series(1, $1::int))", [2])).toEqual([1, 2]);
  });

  test("has the server end a statement at its deadline", async () => {
    await expect(value("pg_sleep(60)", [], 1000)).rejects.toThrow(/statement timeout|went silent/);
    const running = "(SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep')";
    await expect.poll(() => value(running)).toBe(0);
  });

  test("runs nothing after its deadline", async () => {
    const before = await value("nextval('tries')");
    await expect(value("nextval('tries')", [], -1)).rejects.toThrow("dropped");
    expect(await value("nextval('tries')")).toBe(before + 1);
  });

  test("outlives a connection that is ended under it", async () => {
    await expect(value("pg_terminate_backend(pg_backend_pid())")).rejects.toThrow("terminat");
    expect(await value("1")).toBe(1);
  });
});

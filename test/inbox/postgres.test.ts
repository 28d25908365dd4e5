import pg from "pg";
import { postgresInbox, postgresStore } from "unpoll-webhooks/postgres";
import { events } from "unpoll-webhooks/testing";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPgBouncer, hasPostgres, startPgBouncer, startPostgres } from "../support/databases.ts";
import { bodies, onPostgres, steered, text } from "./backends.ts";
import { drained, expectPlainValues } from "./promises.ts";

describe.runIf(hasPostgres())("postgresInbox", () => {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    server = await startPostgres();
    return server.stop;
  });
  const create = onPostgres(() => server);

  function connect(settings) {
    const pool = new pg.Pool({ connectionString: server.url, ...settings }).on("error", () => {});
    onTestFinished(() => pool.end());
    return pool;
  }

  /** Many senders' messages, each sent to two inboxes that both work. */
  async function expectOrderedTurns(...pools) {
    const namespace = `${Math.random()}`;
    const inboxes = pools.map((pool) => postgresInbox(pool, { quietSeconds: 0, namespace }));
    const [heard, onError] = [{}, vi.fn()];
    const handler = (turn) =>
      Object.assign(heard, { [turn.from]: `${heard[turn.from] ?? ""}${bodies(turn)},` });
    const running = inboxes.map(({ work }) => work(handler, { maxMessages: 2, onError }));
    const senders = [..."abcdefghijklmnopqrst"];
    for (let n = 0; n < 10; n++) {
      const sent = senders.map((from) => text(from, n));
      await Promise.all(
        inboxes.flatMap(({ add }, place) => (place ? sent.toReversed() : sent).map(add)),
      );
    }
    for (const worker of running) await worker.idle().then(worker.stop);
    const all = (from) => Array.from({ length: 10 }, (_, n) => `${from}${n},`).join("");
    expect(heard).toEqual(Object.fromEntries(senders.map((from) => [from, all(from)])));
    expect([onError.mock.calls, server.log().includes("deadlock")]).toEqual([[], false]);
  }

  test("works where transactions are serializable by default", async () => {
    const options = "-c default_transaction_isolation=serializable";
    await expectOrderedTurns(connect({ options }), connect({ options }));
  });

  test.runIf(hasPgBouncer())("works behind PgBouncer in transaction mode", async () => {
    const bouncer = await startPgBouncer(server);
    onTestFinished(bouncer.stop);
    const connectionString = bouncer.url;
    await expectOrderedTurns(connect({ connectionString }), connect({ connectionString }));
  });

  test("works on a pool of one, and on a bare query function", async () => {
    const pool = connect();
    await expectOrderedTurns(connect({ max: 1 }), { query: (...args) => pool.query(...args) });
  });

  test("creates its tables when replicas start together, and none for a dedupe store", async () => {
    const { open, sql, schema } = await create();
    const inboxes = await Promise.all(Array.from({ length: 8 }, () => open()));
    await postgresStore(inboxes[0].pool).claim("key", "owner", 1000);
    expect(
      await sql(`SELECT tablename FROM pg_tables WHERE schemaname = '${schema}'`),
    ).toHaveLength(1);
    await Promise.all(inboxes.map(({ add }, n) => add(text("a", n))));
    expect((await inboxes[0].stats()).waiting).toBe(8);
  });

  test("serves a role that cannot create anything", async () => {
    const { open, sql, schema } = await create();
    await (await open()).stats();
    await sql(`CREATE ROLE bot LOGIN; GRANT USAGE ON SCHEMA ${schema} TO bot;
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO bot`);
    const connectionString = server.url.replace("test@", "bot@");
    const inbox = postgresInbox(
      connect({ connectionString, options: `-c search_path=${schema}` }),
      { quietSeconds: 0 },
    );
    await inbox.add(text("a", 1));
    expect((await drained(inbox)).map(bodies)).toEqual(["a1"]);
  });

  test.each([text("a", 1), events.read()])(
    "commits a $type synchronously where that is off",
    async (event) => {
      const { sql, schema } = await create();
      const inbox = postgresInbox(connect({ options: "-c synchronous_commit=off" }), { schema });
      await inbox.ready();
      const atCommit = (
        table,
      ) => `CREATE CONSTRAINT TRIGGER note AFTER INSERT ON unpoll_inbox_${table}
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note();`;
      await sql(`CREATE TABLE notes (setting text);
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
          INSERT INTO ${schema}.notes VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
        ${atCommit("messages")} ${atCommit("receipts")}`);
      await inbox.add(event);
      expect(await sql("TABLE notes")).toEqual([{ setting: "on" }]);
    },
  );

  test("a row that the database refuses does not fail its companions", async () => {
    const { open, sql } = await create();
    const inbox = await open();
    await inbox.stats();
    await sql(`ALTER TABLE unpoll_inbox_messages ADD CHECK (event NOT LIKE '%"a2"%')`);
    await Promise.allSettled([1, 2, 3].map((n) => inbox.add(text("a", n))));
    expect((await drained(inbox)).map(bodies)).toEqual(["a1,a3"]);
  });

  test("workers on one pool share a listener, which is replaced if it breaks and returned at the end", async () => {
    const inbox = await (await create()).open();
    const [one, two] = [steered(inbox), steered(postgresInbox(inbox.pool))];
    const listeners = async () =>
      (await inbox.pool.query("SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")).rows;
    await expect.poll(listeners).toHaveLength(1);
    const [{ pid }] = await listeners();
    await inbox.pool.query(`SELECT pg_terminate_backend(${pid})`);
    await expect.poll(listeners).toEqual([{ pid: expect.not.toSatisfy((other) => other === pid) }]);
    await Promise.all([one.stop(), two.stop()]);
    await expect.poll(listeners).toEqual([]);
  });

  test.each([
    ["gives every value as text", () => String],
    ["gives integers as bigints", (type) => (type === 23 ? BigInt : pg.types.getTypeParser(type))],
  ])("works on a pool that %s", async (namespace, getTypeParser) => {
    const pool = connect({ types: { getTypeParser } });
    await expectPlainValues(postgresInbox(pool, { quietSeconds: 0, namespace }));
  });

  test("a worker outlives a certificate file that cannot be read", async () => {
    const pool = connect();
    const options = { quietSeconds: 0, namespace: "certificate" };
    // pg reads the file for each new connection, and throws from `connect` if it cannot.
    pool.options.connectionString = `${server.url}?sslrootcert=${import.meta.dirname}/missing.pem`;
    const worker = steered(postgresInbox(pool, options));
    await expect.poll(() => worker.errors[0]?.error.cause.code).toBe("ENOENT");
    pool.options.connectionString = server.url;
    await postgresInbox(pool, options).add(text("a", 1));
    (await worker.turn(0)).succeed();
    await worker.stop();
  });

  async function inboxEncodedIn(encoding) {
    await connect().query(
      `CREATE DATABASE "${encoding}" ENCODING '${encoding}' TEMPLATE template0`,
    );
    const connectionString = server.url.replace(/postgres$/, encoding);
    return postgresInbox(connect({ connectionString }), { quietSeconds: 0 });
  }

  test("refuses from the start a database that cannot hold every character", async () => {
    await expect((await inboxEncodedIn("LATIN1")).add(text("a", 1))).rejects.toMatchObject({
      cause: { message: expect.stringMatching(/UTF8.*LATIN1/) },
    });
  });

  test("keeps every character in a database with no encoding", async () => {
    const inbox = await inboxEncodedIn("SQL_ASCII");
    await inbox.add(events.text("é😀"));
    expect((await drained(inbox)).map(bodies)).toEqual(["é😀"]);
  });

  test("makes its functions again where only its tables were restored", async () => {
    const { open, sql, schema } = await create();
    await (await open()).add(text("a", 1));
    const [{ names }] = await sql(`SELECT string_agg(proname, ',') AS names FROM pg_proc
      WHERE pronamespace = '${schema}'::regnamespace`);
    await sql(`DROP FUNCTION ${names} CASCADE`);
    const inboxes = await Promise.all([open(), open(), open()]);
    await Promise.all(inboxes.map(({ add }, n) => add(text("a", n + 2))));
    expect((await drained(inboxes[0])).map(bodies)).toEqual(["a1,a2,a3,a4"]);
  });

  test("a worker goes on after its connections have gone silent", async () => {
    const { open } = await create();
    // An idle worker looks again after 45 seconds, or when ids may have expired.
    const inbox = await open({ retentionSeconds: 1 });
    const worker = steered(inbox);
    await worker.idle();
    inbox.relay.silence();
    await (await open()).add(text("a", 1));
    expect(bodies(await worker.turn(0))).toBe("a1");
  });
});

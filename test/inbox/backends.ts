import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { postgresInbox } from "unpoll-webhooks/postgres";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { events } from "unpoll-webhooks/testing";
import { beforeAll, onTestFinished, vi } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { scratchFolder } from "../support/processes.ts";
import { startRelay } from "../support/relay.ts";
import { OwnDatabase } from "../support/sqlite-drivers.ts";

// Each `create` makes an empty database. Its `open` gives an inbox on a connection of its own, as
// another process would have, with `cut` and `mend` to take that connection's database away.

const AT_ONCE = { quietSeconds: 0 };

/** Stops each worker before its connection closes, and keeps its failures off the console. */
function managed(inbox, controls) {
  onTestFinished(async () => {
    controls.mend();
    await inbox.close({ timeoutSeconds: 0 });
  });
  const work = (handler, options) => inbox.work(handler, { onError() {}, ...options });
  return { ...inbox, work, ...controls };
}

/** Opens an inbox on a path, and finds the connection that it made. */
function openPath(path, options) {
  const prepare = vi.spyOn(OwnDatabase.prototype, "prepare");
  const inbox = sqliteInbox(path, options);
  const [database] = prepare.mock.contexts;
  prepare.mockRestore();
  return { inbox, database };
}

/** With no `Database`, each inbox is given the path. */
export const onSqlite = (Database) =>
  function create() {
    const path = join(scratchFolder(), "inbox.db");
    function connect() {
      const database = new (Database ?? OwnDatabase)(path);
      database.exec("PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL");
      onTestFinished(() => database.close());
      return database;
    }
    const admin = connect();
    function open(options) {
      const settings = { ...AT_ONCE, ...options };
      const given = Database && connect();
      const { inbox, database } = given
        ? { inbox: sqliteInbox(given, settings), database: given }
        : openPath(path, settings);
      let isCut = false;
      const setCut = (to) => () => {
        if (to !== isCut) database.exec(`PRAGMA query_only = ${to}`);
        isCut = to;
      };
      return managed(inbox, { cut: setCut(true), mend: setCut(false), database });
    }
    const sql = async (text) =>
      /^SELECT/.test(text) ? admin.prepare(text).all() : admin.exec(text);
    return { open, sql, path };
  };

/** With `byUrl`, each inbox opens its own pool. */
export const onPostgres = (server, { byUrl = false } = {}) =>
  async function create() {
    const schema = `test_${randomUUID().slice(0, 8)}`;
    function connect(connectionString) {
      const pool = new pg.Pool({ connectionString, options: `-c search_path=${schema}` });
      onTestFinished(() => pool.end());
      return pool.on("error", () => {});
    }
    const admin = connect(server().url);
    await admin.query(`CREATE SCHEMA ${schema}`);
    async function open(options) {
      const relay = await startRelay(server().url);
      onTestFinished(relay.stop);
      const pool = connect(relay.url);
      const controls = { cut: relay.refuse, mend: relay.resume, pool, relay };
      const settings = { ...AT_ONCE, ...(byUrl && { schema }), ...options };
      return managed(postgresInbox(byUrl ? relay.url : pool, settings), controls);
    }
    return { open, sql: async (text) => (await admin.query(text)).rows, schema };
  };

/** Starts one server for the file's tests, if PostgreSQL is installed, and gives a way to it. */
export function postgresForFile() {
  let server: Awaited<ReturnType<typeof startPostgres>>;
  if (!hasPostgres()) return undefined;
  beforeAll(async () => {
    server = await startPostgres();
    return server.stop;
  });
  return () => server;
}

/** A database with nothing in it, and a way to open pools on it. `sql` runs as a superuser. */
export async function emptyDatabase(server) {
  const name = `test_${randomUUID().slice(0, 8)}`;
  function connect(options = {}, { Pool } = pg) {
    const pool = new Pool({ connectionString: url, ...options }).on("error", () => {});
    onTestFinished(() => pool.end());
    return pool;
  }
  const url = server().url.replace(/postgres$/, name);
  await connect({ connectionString: server().url }).query(`CREATE DATABASE ${name}`);
  const admin = connect();
  const sql = async (text) => [await admin.query(text)].flat().at(-1).rows;
  async function schemas() {
    const rows = await sql(
      "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename LIKE 'unpoll%' AND schemaname !~ 'pg_temp'",
    );
    return rows.map(({ schemaname }) => schemaname).sort();
  }
  function open(source = url, options = {}) {
    return managed(postgresInbox(source, { ...AT_ONCE, ...options }), { mend() {} });
  }
  return { name, url, connect, sql, schemas, open };
}

/** `[name, create]` for each database, opened by the inbox itself. */
export function everyDatabase() {
  const server = postgresForFile();
  return [
    ["SQLite", onSqlite()],
    ...(server ? [["PostgreSQL", onPostgres(server, { byUrl: true })]] : []),
  ];
}

/** The `n`th text of a sender, which sorts by `n`. */
export const text = (from, n) =>
  events.text(`${from}${n}`, { data: { from, timestamp: `${1_800_000_000 + n}` } });

export const bodies = ({ messages }) => messages.map(({ data }) => data.text.body).join();

export const agent = (n) => `0199aaaa-0000-7000-8000-${String(n).padStart(12, "0")}`;

export const isPending = (promise) => Promise.race([promise.then(() => false), sleep(60, true)]);

export function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
  return parts;
}

const TABLES = ["messages", "conversations", "failed", "receipts", "steps", "states", "cancels"];

export const allRows = async (sql) =>
  (await Promise.all(TABLES.map((name) => sql(`SELECT * FROM unpoll_inbox_${name}`)))).flat();

export const dump = async (sql) => JSON.stringify(await allRows(sql));

export const aborted = (signal) =>
  new Promise((_resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener("abort", () => reject(signal.reason));
  });

/** A worker whose turns end when the test says so, or when their signal aborts if `heeds`. */
export function steered(inbox, { heeds = true, ...options } = {}) {
  const seen = { turns: [], errors: [], outcomes: [] };
  const handler = (turn) =>
    new Promise((succeed, fail) => {
      seen.turns.push({ ...turn, succeed, fail, startedAt: performance.now() });
      if (heeds) aborted(turn.signal).catch(fail);
    });
  const worker = inbox.work(handler, {
    onError: (error, info) => seen.errors.push({ error, code: error.code, ...info }),
    onOutcome: (outcome) => seen.outcomes.push(outcome),
    ...options,
  });
  onTestFinished(() => {
    void worker.stop({ timeoutSeconds: 0 });
    for (const turn of seen.turns) turn.succeed();
  });
  return { ...seen, ...worker, turn: (index) => vi.waitUntil(() => seen.turns[index], WAIT) };
}

const WAIT = { timeout: 15_000, interval: 2 };

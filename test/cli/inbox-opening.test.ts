import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inboxSql } from "unpoll-webhooks/postgres";
import { describe, expect, test } from "vitest";
import { freePort } from "../support/http.ts";
import { scratchFolder } from "../support/processes.ts";
import { OwnDatabase } from "../support/sqlite-drivers.ts";
import {
  AGENT,
  inboxAt,
  MODULE,
  message,
  newFile,
  postgresForFile,
  query,
  workThrough,
} from "./inboxes.ts";
import { run } from "./run.ts";

const newDatabase = postgresForFile();
const refusal = (text) => ({ status: 1, stdout: "", stderr: expect.stringContaining(text) });

test.each([
  ["a file", "inbox.db"],
  ["a module that is not there", "inbox.mjs"],
  ["a module's file", MODULE],
])(
  "a relative path to %s, from another folder, is no inbox and makes none",
  async (_what, path) => {
    const cwd = scratchFolder();
    const result = await run(["inbox", path, "status"], { cwd, env: { INBOX_URL: "inbox.db" } });
    expect([result, readdirSync(cwd)]).toMatchObject([refusal("no such inbox"), []]);
  },
);

test("a SQLite file that holds no inbox is left as it was", async () => {
  const cwd = scratchFolder();
  const file = join(cwd, "app.db");
  const database = new OwnDatabase(file);
  database.exec("CREATE TABLE users (name text)");
  database.close();
  const before = readFileSync(file);
  expect(await run(["inbox", "app.db", "status"], { cwd })).toMatchObject(refusal("no such inbox"));
  expect([readdirSync(cwd), readFileSync(file)]).toEqual([["app.db"], before]);
});

describe.each(
  [
    ["SQLite", newFile],
    ["PostgreSQL", newDatabase],
  ].filter(([, newPlace]) => newPlace),
)("a namespace in %s", (_name, newPlace) => {
  const NAME = "it's:é";

  test("is refused if it is mistyped or forgotten, though the real one is idle", async () => {
    const place = await newPlace();
    const command = (...args) => run(["inbox", place, ...args]);
    const inbox = inboxAt(place, { namespace: NAME });
    await inbox.ready();
    expect((await command("status", "--namespace", NAME)).status).toBe(0);

    await workThrough(inbox, [message("a")], () => {});
    expect((await command("status", "--namespace", NAME)).status).toBe(0);
    for (const args of [
      ["status"],
      ["status", "--namespace", "it's"],
      ["pause", "--agent-id", AGENT, "--namespace", `${NAME}s`],
    ]) {
      expect(await command(...args)).toMatchObject(refusal(`while "${NAME}" is in use`));
    }
    expect((await command("status", "--allow-empty")).status).toBe(0);
  });

  test.each([
    ["state", (inbox) => workThrough(inbox, [message("a")], ({ setState }) => setState(1))],
    ["a pause", (inbox) => inbox.pause(AGENT)],
  ])("is found if it has nothing left but %s", async (_what, leave) => {
    const place = await newPlace();
    await leave(inboxAt(place, { namespace: NAME, retentionSeconds: 0.001 }));
    // Its first add sweeps the ids that have expired.
    await inboxAt(place).add(message("b"));
    const count = async (table) => {
      if (place.startsWith("postgres:"))
        return (await query(place, `TABLE unpoll.${table}`)).length;
      const database = new OwnDatabase(place);
      const { length } = database.prepare(`SELECT * FROM ${table}`).all();
      database.close();
      return length;
    };
    await expect.poll(() => count("unpoll_inbox_messages")).toBe(1);
    expect((await run(["inbox", place, "status", "--namespace", NAME])).status).toBe(0);
  });
});

test("sql needs no database", async () => {
  const url = `postgres://127.0.0.1:${await freePort()}/app`;
  expect(await run(["inbox", "sql"])).toMatchObject({ status: 0, stdout: inboxSql() });
  expect((await run(["inbox", url, "sql", "--schema", "bot", "--json"])).objects()).toEqual([
    { sql: inboxSql({ schema: "bot" }) },
  ]);
});

test("--help has every flag", async () => {
  const source = readFileSync(new URL("../../packages/cli/src/inbox/request.ts", import.meta.url));
  const flags = [...`${source}`.matchAll(/([\w-]+)"?: \{ type:/g)].map(([, flag]) => `--${flag}`);
  const { stdout } = await run(["inbox", "--help"]);
  expect(new Set(stdout.match(/--[\w-]+/g))).toEqual(new Set([...flags, "--help"]));
});

describe.runIf(newDatabase)("PostgreSQL", () => {
  const schemas = (url) => query(url, "SELECT nspname FROM pg_namespace ORDER BY 1");

  test("has no inbox made for it, in any schema", async () => {
    const url = await newDatabase();
    await inboxAt(url, { schema: "My Bot" }).add(message("a"));
    const before = await schemas(url);
    for (const flags of [[], ["--schema", "my bot"]]) {
      expect(await run(["inbox", url, "status", ...flags])).toMatchObject(refusal("no such inbox"));
    }
    const found = await run(["inbox", url, "status", "--schema", "My Bot", "--json"]);
    expect([found.objects(), await schemas(url)]).toMatchObject([[{ waiting: 1 }], before]);
  });

  test("has nothing migrated", async () => {
    const url = await newDatabase();
    await inboxAt(url).ready();
    const functions =
      "SELECT oid::regprocedure AS name FROM pg_proc WHERE proname ~ '^unpoll_inbox_pause_'";
    await query(url, `DROP FUNCTION ${(await query(url, functions))[0].name}`);
    expect(await run(["inbox", url, "status"])).toMatchObject(refusal("not been set up"));
    expect(await query(url, functions)).toEqual([]);
  });

  test("takes a password from the URL or the environment, and never prints it", async () => {
    const url = await newDatabase();
    await inboxAt(url).ready();
    const password = "MARKER/#@1";
    await query(url, `CREATE ROLE guarded LOGIN SUPERUSER PASSWORD '${password}'`);
    const [{ hba_file: rules }] = await query(url, "SHOW hba_file");
    writeFileSync(rules, `host all guarded 127.0.0.1/32 scram-sha-256\n${readFileSync(rules)}`);
    await query(url, "SELECT pg_reload_conf()");
    const as = (user) => url.replace("test@", `${user}@`);
    const status = (place, PGPASSWORD = "") =>
      run(["inbox", place, "status"], { env: { PGPASSWORD } });

    await expect.poll(() => status(as("guarded"))).toMatchObject(refusal("PGPASSWORD"));
    for (const [place, fromEnvironment, exitCode] of [
      [as("guarded"), password, 0],
      [as(`guarded:${encodeURIComponent(password)}`), "", 0],
      [as("guarded"), "MARKER2", 1],
      [as("guarded:MARKER2"), "", 1],
      [`postgres://guarded:MARKER@127.0.0.1:${await freePort()}/app`, "", 1],
      ["postgres://guarded:MARKER@127.0.0.1:port/app", "", 1],
    ]) {
      const { status: actual, stdout, stderr } = await status(place, fromEnvironment);
      expect([actual, stdout + stderr]).toEqual([exitCode, expect.not.stringContaining("MARKER")]);
    }
  });
});

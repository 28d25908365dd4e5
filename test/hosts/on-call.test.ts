// The production page's recipes for the person on call, run as they are printed.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  AGENT,
  aborted,
  failTurns,
  inboxAt,
  message,
  newFile,
  OTHER_AGENT,
  postgresForFile,
  query,
  workThrough,
} from "../cli/inboxes.ts";
import { run } from "../cli/run.ts";
import { serve } from "../support/http.ts";
import { available, fromRoot, isInstalled, scratchFolder, start } from "../support/processes.ts";
import { startRelay } from "../support/relay.ts";
import { importRecipe, recipe, replaceOnce } from "./recipes.ts";

const newDatabase = postgresForFile();
const hasSqlite3 = available(isInstalled("sqlite3"), "sqlite3", "apt-get install sqlite3");
const SENDER = "user:MARKERa";

function script(heading, index = 0) {
  const sections = readFileSync(fromRoot("docs/production.md"), "utf8").split(/^## /m);
  const section = sections.find((text) => text.startsWith(heading));
  return [...section.matchAll(/^```sh\r?\n(.*?)^```/gms)][index][1];
}

const commands = (heading) => script(heading).trim().split("\n");

/** With the usual umask, and the built command in place of the installed one. */
async function shell(text, env, cwd = scratchFolder()) {
  const prelude = 'umask 022; npx() { shift; "$NODE" "$CLI" "$@"; }';
  const names = { NODE: process.execPath, CLI: fromRoot("dist/cli.mjs"), AGENT, SENDER, ...env };
  const child = start("sh", ["-ec", `${prelude}\n${text}`], names, cwd);
  return { status: await child.exited, stdout: child.stdout, stderr: child.stderr };
}

/** A failed turn, a waiting message and some state. */
async function fill(inbox, person = "a") {
  await workThrough(inbox, [message(person)], ({ setState, from }) => setState(from));
  await failTurns(inbox, [message(person)]);
  await inbox.add(message(person));
}

async function expectFilled(inbox, person = "a") {
  expect(await inbox.stats()).toMatchObject({ waiting: 1, failed: 1 });
  const states = [];
  await workThrough(inbox, [], ({ state }) => states.push(state));
  expect(states).toEqual([`user:MARKER${person}`]);
}

describe.each(
  [
    ["SQLite", newFile],
    ["PostgreSQL", newDatabase],
  ].filter(([, newPlace]) => newPlace),
)("on %s", (name, newPlace) => {
  test("A hung turn", async () => {
    const INBOX = await newPlace();
    const inbox = inboxAt(INBOX);
    const hang = vi.fn(aborted);
    inbox.work(async ({ step, signal }) => hang(signal, await step("look-up", () => 1)));
    await inbox.add(message("a"));
    await expect.poll(() => hang).toHaveBeenCalled();
    const [status, inspect] = commands("A hung turn");
    expect((await shell(status, { INBOX })).status).toBe(0);
    expect((await shell(replaceOnce(status, "300", "0"), { INBOX })).status).toBe(1);
    expect((await shell(inspect, { INBOX })).stdout).toMatch(/running: .*steps: look-up/s);
  });

  test("A revoked key", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const INBOX = await newPlace();
    const inbox = inboxAt(INBOX);
    await failTurns(inbox, [message("earlier"), message("unrelated", OTHER_AGENT)]);
    let isRevoked = true;
    const answered = [];
    function answerTurn({ agentId, from }) {
      if (isRevoked && agentId === AGENT) throw Object.assign(new Error("No"), { status: 401 });
      answered.push(from.replace("user:MARKER", ""));
    }
    const { worker } = await importRecipe(recipe("production", "A revoked key"), {
      inbox,
      answerTurn,
    });
    await inbox.add(message("a"));
    await expect
      .poll(() => inbox.inspect({ agentId: AGENT, from: SENDER }))
      .toMatchObject({ status: "paused" });
    isRevoked = false;
    await Promise.all([message("b"), message("other", OTHER_AGENT)].map(inbox.add));
    await worker.idle();
    expect(answered).toEqual(["other"]);

    expect((await shell(script("A revoked key"), { INBOX })).status).toBe(0);
    await expect.poll(() => answered.toSorted()).toEqual(["a", "b", "earlier", "other"]);
    expect(await inbox.failed()).toMatchObject([{ agentId: OTHER_AGENT }]);
  });

  test("An erasure request", async () => {
    const INBOX = await newPlace();
    const inbox = inboxAt(INBOX);
    await fill(inbox);
    await inbox.add(message("b"));
    // By another process, since this one has the files open.
    const dump = name === "SQLite" ? 'cat "$INBOX" "$INBOX-wal"' : 'pg_dump "$INBOX"';
    const kept = async () => new Set((await shell(dump, { INBOX })).stdout.match(/user:MARKER./g));
    const [preview, erase] = commands("An erasure request");
    expect((await shell(preview, { INBOX })).stdout).toMatch(/waiting: 1.*failed: 1/);
    expect(await kept()).toEqual(new Set([SENDER, "user:MARKERb"]));
    expect((await shell(erase, { INBOX })).status).toBe(0);
    expect(await kept()).toEqual(new Set(["user:MARKERb"]));
  });
});

test.runIf(hasSqlite3)("Backups, of SQLite", async () => {
  const [INBOX, folder] = [newFile(), scratchFolder()];
  expect((await shell(script("Backups"), { INBOX })).status).not.toBe(0);
  expect(existsSync(INBOX)).toBe(false);

  const inbox = inboxAt(INBOX);
  await fill(inbox);
  expect(await shell(script("Backups"), { INBOX }, folder)).toMatchObject({ status: 0 });
  const backup = join(folder, "backup.db");
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  await expectFilled(inboxAt(backup));
  await expectFilled(inbox);
});

describe.runIf(newDatabase)("on PostgreSQL alone", () => {
  test("Readiness", async () => {
    const url = await newDatabase();
    const relay = await startRelay(url);
    onTestFinished(relay.stop);
    const inbox = inboxAt(relay.url);
    const { health } = await importRecipe(recipe("production", "Readiness"), { inbox });
    expect(await query(url, "TABLE unpoll.unpoll_inbox_format")).toHaveLength(1);
    const route = new URL("/ready", await serve(health));
    const status = async () => (await fetch(route)).status;
    expect(await status()).toBe(200);
    relay.refuse();
    expect(await status()).toBe(503);
    relay.resume();
    await expect.poll(status).toBe(200);
  });

  test("Backups", async () => {
    const [INBOX, restored, folder] = [await newDatabase(), await newDatabase(), scratchFolder()];
    await fill(inboxAt(INBOX));
    expect(await shell(script("Backups", 1), { INBOX }, folder)).toMatchObject({ status: 0 });
    const backup = join(folder, "backup.dump");
    expect(statSync(backup).mode & 0o777).toBe(0o600);
    execFileSync("pg_restore", ["--exit-on-error", "--dbname", restored, backup]);
    // The command makes nothing, so the dump has the functions too.
    expect((await run(["inbox", restored, "status"])).status).toBe(0);
    await expectFilled(inboxAt(restored));
  });

  test("A DBA who allows no DDL", async () => {
    const ADMIN_URL = await newDatabase("app");
    const url = ADMIN_URL.replace("test@", "bot@");
    await query(
      ADMIN_URL,
      `CREATE ROLE bot LOGIN;
      REVOKE ALL ON DATABASE app FROM PUBLIC;
      REVOKE ALL ON SCHEMA public FROM PUBLIC;
      REVOKE ALL ON LANGUAGE plpgsql FROM PUBLIC;
      ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC`,
    );
    const setUp = script("A DBA who allows no DDL");
    const runSetUp = async () =>
      expect(await shell(setUp, { ADMIN_URL })).toMatchObject({ status: 0, stderr: "" });
    const command = async (...args) => (await run(["inbox", url, ...args])).status;
    await runSetUp();
    await expect(query(url, "CREATE TABLE unpoll.mine ()")).rejects.toThrow("permission denied");

    for (const grant of setUp.match(/^GRANT .*/gm)) {
      await query(ADMIN_URL, grant.replace("GRANT", "REVOKE").replace(" TO ", " FROM "));
      expect([grant, await command("status")]).toEqual([grant, 1]);
      await query(ADMIN_URL, grant);
    }

    // A new release finds none of its functions.
    const functions = await query(
      ADMIN_URL,
      "SELECT oid::regprocedure AS name FROM pg_proc WHERE proname ~ '^unpoll_inbox_.*_[0-9a-f]{10}$'",
    );
    await query(ADMIN_URL, `DROP FUNCTION ${functions.map(({ name }) => name)}`);
    const inbox = inboxAt(url);
    await expect(inbox.ready()).rejects.toMatchObject({
      cause: { message: expect.stringContaining("inboxSql()") },
    });
    await runSetUp();

    await inbox.ready();
    await fill(inbox);
    await expectFilled(inbox);
    const replies = [];
    await workThrough(inbox, [message("a")], async ({ once }) =>
      replies.push(await once("reply", () => "sent")),
    );
    expect(replies).toEqual(["sent"]);
    await failTurns(inbox, [message("b")]);
    const agent = ["--agent-id", AGENT];
    for (const args of [
      ["failed"],
      ["discard", (await inbox.failed())[0].id],
      ["retry", "--all"],
      ["pause", ...agent],
      ["resume", ...agent],
      ["inspect", ...agent, "--from", SENDER],
      ["erase", ...agent, "--yes"],
    ]) {
      expect([args, await command(...args)]).toEqual([args, 0]);
    }
    expect(await inbox.stats()).toMatchObject({ waiting: 0, failed: 0 });
  }, 60_000);
});

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "libsql";
import { sqliteInbox } from "unpoll-webhooks/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasPostgres, startPostgres } from "../support/databases.ts";
import { SECRET, serve } from "../support/http.ts";
import { fromRoot, scratchFolder } from "../support/processes.ts";
import { run, saved, startCommand } from "./run.ts";

const FIXTURE = fromRoot("test/cli/fixtures/inbox.mjs");

const newFile = () => join(scratchFolder(), "inbox.db");

const inbox = (args, failedTurns = 2, url = newFile()) =>
  run(["inbox", FIXTURE, ...args], {
    env: { UNPOLL_WEBHOOK_SECRET: "", FAILED_TURNS: `${failedTurns}`, INBOX_URL: url },
  });

const failedIds = async (url) =>
  (await inbox(["failed", "--json"], 2, url)).objects().map(({ id }) => id);

test("status counts, and fails only past a threshold", async () => {
  expect(await inbox(["status"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^note {2}messages waiting: 1 .*running: 0, turns failed: 2\n$/),
  });
  for (const [option, limit, status] of [
    ["--max-failed", "2", 0],
    ["--max-failed", "1", 1],
    ["--max-wait", "600", 0],
    ["--max-wait", "0", 1],
  ]) {
    const result = await inbox(["status", option, limit, "--json"]);
    expect([result.status, result.objects()]).toMatchObject([status, [{ ok: !status, failed: 2 }]]);
  }
});

test("failed shows senders and content only on request, and escaped", async () => {
  for (const format of [[], ["--json"]]) {
    const { stdout } = await inbox(["failed", ...format]);
    expect(stdout).toMatch(/\d{4}-\d\d-\d\dT[\s\S]*Error/);
    expect(stdout).not.toContain("MARKER");
    const shown = await inbox(["failed", "--show-content", ...format]);
    expect(shown.stdout).toContain("MARKER\\u001b[2J");
    expect(shown.stdout).toContain("user:MARKER");
  }
});

test("failed says when its list is cut short, or empty", async () => {
  const cut = await inbox(["failed", "--json"], 101);
  expect([cut.objects().length, cut.stderr]).toEqual([100, expect.stringContaining("--limit")]);
  expect(await inbox(["failed"], 0)).toMatchObject({
    status: 0,
    stdout: "",
    stderr: "No turn has failed.\n",
  });
});

test.each([
  ["retry", "retried"],
  ["discard", "discarded"],
])("%s takes a failed turn's id, and no other", async (action, done) => {
  const url = newFile();
  const [id, other] = await failedIds(url);
  expect((await inbox([action, id, "--json"], 2, url)).objects()).toEqual([{ id, [done]: true }]);
  expect(await failedIds(url)).toEqual([other]);
  expect(await inbox([action, id], 2, url)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no failed turn has that id"),
  });
});

test("retry --all goes past the first hundred", async () => {
  const result = await inbox(["retry", "--all", "--json"], 130);
  expect([result.status, new Set(result.objects().map(({ id }) => id)).size]).toEqual([0, 130]);
});

test.runIf(hasPostgres())("manages an inbox on PostgreSQL", async () => {
  const { url, stop } = await startPostgres();
  onTestFinished(stop);
  const [first, second] = await failedIds(url);
  await inbox(["retry", first], 2, url);
  await inbox(["discard", second], 2, url);
  const status = await inbox(["status", "--json"], 2, url);
  expect(status.objects()).toMatchObject([{ ok: true, waiting: 2, failed: 0 }]);
});

describe("the user's module", () => {
  const STATS = "{ waiting: 0, running: 0, failed: 3, oldestWaitingSeconds: 0 }";
  const inboxWith = (methods = "") =>
    `{ stats: async () => (${STATS}), failed() {}, retry() {}, discard() {}, ${methods} }`;
  const exporting = (methods) => `export const inbox = ${inboxWith(methods)};`;
  const status = (source, name = "a b#.mjs", ...args) =>
    run(["inbox", saved(source, name), "status", "--json", ...args]);

  test.each([
    ["is CommonJS", `Object.assign(module.exports, { inbox: ${inboxWith()} });`, "inbox.cjs"],
    ["exports a promise", `exports.inbox = Promise.resolve(${inboxWith()});`, "inbox.cjs"],
    [
      "leaves a server open",
      `(await import("node:http")).createServer().listen(0, "127.0.0.1"); ${exporting()}`,
    ],
    [
      "prints, as a logger does too",
      `console.log("hi"); (await import("node:fs")).writeSync(1, "hi\\n"); ${exporting()}`,
    ],
    ["signals a process manager", `process.send("ready"); ${exporting()}`],
    ["hangs on its way out", `process.on("exit", () => { for (;;); }); ${exporting()}`],
  ])("works if it %s", async (_what, source, name) => {
    const result = await status(source, name);
    expect([result.status, result.objects()]).toMatchObject([0, [{ failed: 3 }]]);
  });

  test.each([
    ['no export named "inbox"', 2, "export const other = 1;"],
    ["has no stats()", 2, "export const inbox = {};"],
    ["failed to load: SyntaxError", 1, "export const = 1;"],
    ["ERR_MODULE_NOT_FOUND", 1, 'import "./absent.mjs";'],
    [
      "TypeError: bad postgres://***@db ***",
      1,
      `throw new TypeError("bad postgres://me:MARKER@db ${SECRET}");`,
    ],
    ["ERR_UNKNOWN_FILE_EXTENSION", 1, "", "inbox.tsx"],
    ["ended its own process (exit code 0)", 1, "process.exit(0);"],
    [
      "crashed: Error: later",
      1,
      'Promise.reject(new Error("later")); await new Promise(() => {});',
    ],
    [
      "stats() failed: Error: down\\u001b, caused by ECONNREFUSED",
      1,
      exporting(`stats() {
        const cause = Object.assign(new AggregateError([]), { code: "ECONNREFUSED", detail: "MARKER" });
        throw new Error("down\\u001b\\nMARKER", { cause });
      }`),
    ],
  ])("is reported in one line: %s", async (message, exitCode, source, name) => {
    const result = await status(source, name);
    expect([result.status, result.stdout]).toEqual([exitCode, ""]);
    expect(result.stderr).toMatch(/^unpoll-webhooks: (?!.*MARKER).*\n$/);
    expect(result.stderr).toContain(message);
  });

  test.each(["await new Promise(() => {});", exporting("stats() { for (;;); }")])(
    "is timed out if it hangs: %#",
    async (source) => {
      expect(await status(source, undefined, "--timeout", "1")).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("took over 1 s"),
      });
    },
  );

  test("is told to start no server, if the running bot has its port", async () => {
    const { port } = new URL(await serve(() => {}));
    const { stderr } = await status(`import { createServer } from "node:http";
      await new Promise((listening) => createServer().listen(${port}, "127.0.0.1", listening));`);
    expect(stderr).toMatch(/EADDRINUSE.*starts no server/);
  });

  test("is refused if it starts a worker, before that takes a turn", async () => {
    const url = newFile();
    const source = `export { inbox } from ${JSON.stringify(FIXTURE)};
      import { inbox } from ${JSON.stringify(FIXTURE)};
      await inbox.work(() => {}).idle();`;
    const env = { FAILED_TURNS: "0", INBOX_URL: url };
    const refused = await run(["inbox", saved(source, "bot.mjs"), "status"], { env });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("no worker") });
    const database = new Database(url);
    onTestFinished(() => void database.close());
    expect(await sqliteInbox(database).stats()).toMatchObject({ waiting: 1, running: 0 });
  });

  test.each([
    ["the bot's own file", "bot.mjs", "starts no server or worker"],
    ["the database", "inbox.db", "Give the JavaScript file"],
    ["TypeScript", "inbox.tsx", "--import=tsx"],
  ])("gets advice that fits, if it is %s", async (_what, name, advice) => {
    expect((await status("", name)).stderr).toContain(advice);
  });

  test("has each turn retried once, though they fail again at once", async () => {
    const source = exporting(`failed: async () => ["a", "gone", "c"].map((id) => ({ id })),
      retry: async (id) => id !== "gone"`);
    expect(await run(["inbox", saved(source, "inbox.mjs"), "retry", "--all"])).toMatchObject({
      status: 0,
      stdout: "ok    retried turn a\nok    retried turn c\n",
      stderr: expect.stringContaining("gone was retried or discarded meanwhile"),
    });
  });

  test("has all of a long list reach a slow reader", async () => {
    const source = exporting(`failed: async () => Array.from({ length: 5000 }, (_, id) =>
      ({ id, messages: [], failedAt: new Date(), error: "x".repeat(200) }))`);
    const command = startCommand([
      "inbox",
      saved(source, "inbox.mjs"),
      "failed",
      "--json",
      "--limit",
      "5000",
    ]);
    command.child.stdout.once("data", async () => {
      command.child.stdout.pause();
      await sleep(500);
      command.child.stdout.resume();
    });
    expect([await command.exited, command.stdout.trim().split("\n").length]).toEqual([0, 5000]);
  });
});

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { SECRET, serve } from "../support/http.ts";
import { fromRoot } from "../support/processes.ts";
import { AGENT, inboxAt, MODULE, message, newFile } from "./inboxes.ts";
import { run, saved, startCommand } from "./run.ts";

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
  ])("is reported in one line: %s", async (expected, exitCode, source, name) => {
    const result = await status(source, name);
    expect([result.status, result.stdout]).toEqual([exitCode, ""]);
    expect(result.stderr).toMatch(/^unpoll-webhooks: (?!.*MARKER).*\n$/);
    expect(result.stderr).toContain(expected);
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
    const file = newFile();
    const inbox = inboxAt(file);
    await inbox.add(message("a"));
    const source = `import { inbox } from ${JSON.stringify(MODULE)};
      await inbox.work(() => {}).idle();`;
    const env = { INBOX_URL: file };
    const refused = await run(["inbox", saved(source, "bot.mjs"), "status"], { env });
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("no worker") });
    expect(await inbox.stats()).toMatchObject({ waiting: 1, running: 0 });
  });

  test.each([
    ["the bot's own file", "bot.mjs", "starts no server or worker"],
    ["TypeScript", "inbox.tsx", "--import=tsx"],
    ["named without its extension", "inbox", "must end in .js"],
  ])("gets advice that fits, if it is %s", async (_what, name, advice) => {
    expect((await status("export const other = 1;", name)).stderr).toContain(advice);
  });

  test("has its inbox closed, which takes what was erased out of the WAL", async () => {
    const file = newFile();
    await inboxAt(file).add(message("a"));
    // By another process, since this one has the files open.
    const hasContent = () => execFileSync("cat", [file, `${file}-wal`]).includes("MARKER");
    expect(hasContent()).toBe(true);
    await run(["inbox", MODULE, "erase", "--agent-id", AGENT, "--yes"], {
      env: { INBOX_URL: file },
    });
    expect(hasContent()).toBe(false);
  });

  const retryAll = (methods) =>
    run(["inbox", saved(exporting(methods), "inbox.mjs"), "retry", "--all"]);
  const THREE = `failed: async () => ["a", "b", "c"].map((id) => ({ id, agentId: "", from: id }))`;

  test("has each turn retried once, though they fail again at once", async () => {
    expect(await retryAll(`${THREE}, retry: async (id) => id !== "b"`)).toMatchObject({
      status: 0,
      stdout: "ok    retried turn a\nok    retried turn c\n",
      stderr: expect.stringContaining("b was retried or discarded meanwhile"),
    });
  });

  test("has the turns that were retried printed, though another's retry fails", async () => {
    const retry = `retry: async (id) => id !== "b" || Promise.reject(new Error("down"))`;
    expect(await retryAll(`${THREE}, ${retry}`)).toMatchObject({
      status: 1,
      stdout: "ok    retried turn a\nok    retried turn c\n",
      stderr: expect.stringContaining("retry() failed: Error: down"),
    });
  });

  test.each([
    ["is not cut off by default", ["--yes"], "erase", 0],
    ["is cut off by --timeout", ["--yes", "--timeout", "3600"], "erase", 1],
    ["has its other calls cut off by default", [], "stats", 1],
  ])("erase %s", async (_what, flags, method, exitCode) => {
    const source = exporting(`${method}: () => new Promise((resolve) => {
      process.once("SIGUSR2", resolve);
      console.log("called in", process.pid);
    })`);
    const preload = pathToFileURL(fromRoot("test/cli/fixtures/skip-time.mjs"));
    const command = startCommand(
      ["inbox", saved(source, "inbox.mjs"), "erase", "--agent-id", AGENT, ...flags],
      { NODE_OPTIONS: `--import=${preload}` },
    );
    const pid = Number(await command.printed(/(?<=called in )\d+(?=\n)/));
    command.child.kill("SIGHUP");
    await command.printed("time has passed");
    if (exitCode === 0) process.kill(pid, "SIGUSR2");
    expect([await command.exited, command.stderr.includes("took over")]).toEqual([
      exitCode,
      exitCode === 1,
    ]);
  });

  test("has all of a long list reach a slow reader", async () => {
    const source =
      exporting(`failed: async ({ after = -1, limit }) => Array.from({ length: limit }, (_, index) =>
      ({ id: after + 1 + index, messages: [], failedAt: new Date(), error: "x".repeat(200) }))`);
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

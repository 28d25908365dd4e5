import { describe, expect, test, vi } from "vitest";
import { OwnDatabase } from "../support/sqlite-drivers.ts";
import {
  AGENT,
  aborted,
  failTurns,
  inboxAt,
  MODULE,
  message,
  newFile,
  OTHER_AGENT,
  postgresForFile,
  query,
  workThrough,
} from "./inboxes.ts";
import { run, saved } from "./run.ts";

const newDatabase = postgresForFile();
const OURS = ["--agent-id", AGENT];
const person = (name) => [...OURS, "--from", `user:MARKER${name}`];

describe.each(
  [
    ["a SQLite file", newFile],
    ["a PostgreSQL URL", newDatabase],
    ["a module", newFile, MODULE],
  ].filter(([, newPlace]) => newPlace),
)("given %s", (_what, newPlace, module) => {
  async function setUp() {
    const place = await newPlace();
    const inbox = inboxAt(place);
    await inbox.ready();
    const env = { UNPOLL_WEBHOOK_SECRET: "", INBOX_URL: place };
    const command = (...args) => run(["inbox", module ?? place, ...args], { env });
    const json = async (...args) => (await command(...args, "--json")).objects();
    return { place, inbox, command, json, env };
  }

  test("status counts, and fails only past a threshold", async () => {
    const { inbox, command, json } = await setUp();
    await failTurns(inbox, [message("a"), message("b")]);
    await inbox.add(message("c", OTHER_AGENT));
    expect(await command("status")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /^note {2}messages waiting: 1 .*running: 0, turns failed: 2\n$/,
      ),
    });
    for (const [flags, status] of [
      [["--max-failed", "2", "--max-wait", "600", "--max-run", "0"], 0],
      [["--max-failed", "1"], 1],
      [["--max-wait", "0"], 1],
      [["--max-wait", "0", ...OURS], 0],
    ]) {
      const result = await command("status", ...flags, "--json");
      expect([result.status, result.objects()]).toMatchObject([
        status,
        [{ ok: !status, failed: 2 }],
      ]);
    }
    expect(await json("status", "--agent-id", OTHER_AGENT)).toMatchObject([
      { waiting: 1, failed: 0, paused: false },
    ]);
  });

  test("failed shows senders and content only on request, and escaped", async () => {
    const { inbox, command } = await setUp();
    await failTurns(inbox, [message("a")]);
    for (const format of [[], ["--json"]]) {
      const { stdout } = await command("failed", ...format);
      expect(stdout).toMatch(/\d{4}-\d\d-\d\dT[\s\S]*Error/);
      expect(stdout).not.toContain("MARKER");
      const shown = await command("failed", "--show-content", ...format);
      expect(shown.stdout).toContain("MARKER\\u001b[2J");
      expect(shown.stdout).toContain("user:MARKER");
    }
  });

  test.each([
    ["retry", "retried", 1],
    ["discard", "discarded", 0],
  ])("%s takes a failed turn's id, and no other", async (action, done, waiting) => {
    const { inbox, command, json } = await setUp();
    await failTurns(inbox, [message("a"), message("b")]);
    const [{ id }] = await inbox.failed();
    expect(await json(action, id)).toEqual([{ id, [done]: true }]);
    expect(await inbox.stats()).toMatchObject({ waiting, failed: 1 });
    expect(await command(action, id)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no failed turn has that id"),
    });
  });

  test("failed and retry --all go page by page, in order, for one agent or all", async () => {
    const { inbox, command, json } = await setUp();
    const ours = Array.from({ length: 210 }, (_, index) => message(index % 7));
    await failTurns(inbox, [message("a", OTHER_AGENT), ...ours]);
    const failed = await inbox.failed({ agentId: AGENT, limit: 1000 });
    const idsOf = (turns) => turns.map(({ id }) => id);

    const cut = await command("failed", "--json");
    expect([cut.objects().length, cut.stderr]).toEqual([100, expect.stringContaining("--limit")]);
    const whole = await command("failed", ...OURS, "--limit", "210", "--json");
    expect([idsOf(whole.objects()), whole.stderr]).toEqual([idsOf(failed), ""]);
    expect(idsOf(await json("retry", "--all", ...OURS))).toEqual(idsOf(failed));
    expect(await command("failed", ...OURS)).toMatchObject({
      status: 0,
      stdout: "",
      stderr: "No turn has failed.\n",
    });

    const ran = [];
    await workThrough(inbox, [], (turn) => ran.push(turn));
    const bySender = (turns) => idsOf(turns.toSorted((a, b) => a.from.localeCompare(b.from)));
    expect(bySender(ran)).toEqual(bySender(failed));
    expect(await json("retry", "--all")).toHaveLength(1);
  });

  test("retry --all misses no turn when a page's last is discarded meanwhile", async () => {
    const { inbox, env } = await setUp();
    await failTurns(
      inbox,
      Array.from({ length: 150 }, (_, index) => message(index)),
    );
    const source = `import { inbox as real } from ${JSON.stringify(MODULE)};
      let pages = 0;
      export const inbox = { ...real, async failed(options) {
        if (++pages === 2) await real.discard(options.after);
        return real.failed(options);
      } };`;
    const result = await run(["inbox", saved(source, "a.mjs"), "retry", "--all", "--json"], {
      env,
    });
    expect([result.status, result.objects().length]).toEqual([0, 149]);
    expect(await inbox.stats()).toMatchObject({ waiting: 149, failed: 0 });
  });

  test("a damaged turn is listed and retried like any other", async () => {
    const { place, inbox, command, json } = await setUp();
    await failTurns(inbox, [message("a"), message("b")]);
    const damage = "unpoll_inbox_messages SET event = '{'";
    if (place.startsWith("postgres:")) await query(place, `UPDATE unpoll.${damage}`);
    else {
      const database = new OwnDatabase(place);
      database.exec(`UPDATE ${damage}`);
      database.close();
    }
    const damaged = { agentId: AGENT, messageCount: 0, from: "", messages: [] };
    expect(await json("failed", "--show-content")).toMatchObject([damaged, damaged]);
    expect((await command("failed", "--show-content")).stdout).toContain("messages: 0");
    expect(await json("retry", "--all")).toMatchObject([{ retried: true }, { retried: true }]);
  });

  test("pause holds back one agent from a running worker, until resume", async () => {
    const { inbox, command, json } = await setUp();
    const agents = [];
    const worker = inbox.work(({ agentId }) => agents.push(agentId));
    expect(await json("pause", ...OURS)).toEqual([{ agentId: AGENT, paused: true }]);
    await inbox.add(message("a"));
    await inbox.add(message("b", OTHER_AGENT));
    await worker.idle();
    expect(await command("status", ...OURS, "--max-wait", "0")).toMatchObject({
      status: 0,
      stdout: "note  paused, messages waiting: 1, turns running: 0, turns failed: 0\n",
    });
    expect((await command("inspect", ...person("a"))).stdout).toMatch(/^note {2}paused: /);
    expect(agents).toEqual([OTHER_AGENT]);
    expect((await command("resume", ...OURS)).stdout).toContain(`resumed agent ${AGENT}`);
    await expect.poll(() => agents).toEqual([OTHER_AGENT, AGENT]);
  });

  test("inspect says why there is no reply, with no content", async () => {
    const { inbox, command, json } = await setUp();
    const onError = vi.fn();
    inbox.work(
      async ({ step, messages }) => {
        await step("ask\u001b", () => "MARKER");
        throw new Error(`refused "${messages[0].data.text.body}"`);
      },
      { retryDelaySeconds: 600, onError },
    );
    await inbox.add(message("a"));
    await expect.poll(() => onError).toHaveBeenCalled();
    const { stdout } = await command("inspect", ...person("a"));
    expect(stdout).toMatch(
      /^note {2}retrying: .*waiting: 1.*attempt 1.*steps: ask\\u001b.*last error: Error: refused.*due at \d{4}/s,
    );
    expect(stdout).not.toContain("MARKER");
    const inspection = await inbox.inspect({ agentId: AGENT, from: "user:MARKERa" });
    expect(await json("inspect", ...person("a"))).toEqual([JSON.parse(JSON.stringify(inspection))]);
    expect(await json("inspect", ...person("b"))).toEqual([
      { status: "idle", waiting: 0, failed: 0 },
    ]);
  });

  test("a hung turn trips --max-run, and erase ends it", async () => {
    const { inbox, command, json } = await setUp();
    const [handler, onOutcome] = [vi.fn(({ signal }) => aborted(signal)), vi.fn()];
    inbox.work(handler, { onOutcome });
    await inbox.add(message("a"));
    await expect.poll(() => handler).toHaveBeenCalled();
    expect((await command("status", "--max-run", "600")).status).toBe(0);
    expect(await command("status", "--max-run", "0")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^FAIL.*running: 1 \(the oldest for \d+ s\).*--max-run/s),
    });
    expect(await json("erase", ...person("a"), "--yes")).toMatchObject([{ running: 1 }]);
    await expect.poll(() => onOutcome.mock.calls).toMatchObject([[{ outcome: "cancelled" }]]);
  });

  test("erase says what it would remove, and removes only that, only with --yes", async () => {
    const { inbox, command, json } = await setUp();
    const messages = () => [message("a"), message("b"), message("a", OTHER_AGENT)];
    await failTurns(inbox, messages());
    await Promise.all([...messages(), message("a")].map(inbox.add));

    const [{ id }] = (await inbox.failed({ agentId: AGENT })).filter(({ from }) =>
      from.endsWith("a"),
    );
    expect((await command("inspect", ...person("a"))).stdout.match(/turn \S+ failed/g)).toEqual([
      `turn ${id} failed`,
    ]);
    expect((await command("erase", ...person("typo"), "--yes")).stdout).toMatch(
      /^note +nothing was stored/,
    );

    const { status, stdout } = await command("erase", ...person("a"));
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/would erase this sender.*waiting: 2.*failed: 1.*Add --yes/s),
    ]);
    expect(stdout).not.toContain("MARKER");
    expect(await json("erase", ...OURS)).toEqual([
      { erased: false, scope: "agent", agentId: AGENT, waiting: 3, running: 0, failed: 2 },
    ]);
    expect(await inbox.stats()).toMatchObject({ waiting: 4, failed: 3 });

    expect(await json("erase", ...person("a"), "--yes")).toMatchObject([{ erased: true }]);
    expect(await inbox.stats()).toMatchObject({ waiting: 2, failed: 2 });
    expect((await command("erase", ...OURS, "--yes")).stdout).toContain("erased every sender");
    expect(await inbox.stats()).toMatchObject({ waiting: 1, failed: 1 });
    expect(await inbox.stats({ agentId: AGENT })).toMatchObject({ waiting: 0, failed: 0 });
  });
});

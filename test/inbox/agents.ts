import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { agent, bodies, dump, steered, text } from "./backends.ts";
import { drained, NOTHING } from "./promises.ts";

const [X, Y, Z] = [1, 2, 3].map(agent);
const to = (agentId, from, n = 1) => ({ ...text(from, n), agent_id: agentId });
const many = (agentId, count) =>
  Array.from({ length: count }, (_, n) => to(agentId, `${agentId.at(-1)}:${n}:`));

/** What an inbox with many agents promises, on any database. */
export function agents(create) {
  async function start(...events) {
    const database = await create();
    const inbox = await database.open();
    await Promise.all(events.map(inbox.add));
    return { ...database, inbox };
  }

  async function failAll(inbox, options) {
    const worker = inbox.work(() => Promise.reject(new Error("revoked")), {
      maxAttempts: 1,
      ...options,
    });
    await worker.idle().then(worker.stop);
  }

  describe("free slots", () => {
    test("go to agents in rotation, and within an agent to whoever has waited longest", async () => {
      const { inbox } = await start();
      const sent = [..."dcbae"]
        .map((from) => to(X, from))
        .concat(to(Y, "g"), to(Y, "f"), to(Z, "h"));
      for (const event of sent) await inbox.add(event).then(() => sleep(2));
      const turns = await drained(inbox, { concurrency: 1 });
      const agentsOf = (from, until) =>
        turns
          .slice(from, until)
          .map(({ agentId }) => agentId)
          .sort();
      expect([agentsOf(0, 3), agentsOf(3, 5)]).toEqual([
        [X, Y, Z],
        [X, Y],
      ]);
      const sendersOf = (id) =>
        turns
          .filter(({ agentId }) => agentId === id)
          .map(({ from }) => from)
          .join("");
      expect([X, Y].map(sendersOf)).toEqual(["dcbae", "gf"]);
    });

    test("are all filled, and a flood keeps a newcomer waiting for two turns at most", async () => {
      const { inbox } = await start(...many(X, 200), to(Z, "z"));
      const worker = steered(inbox);
      await worker.turn(15);
      expect(worker.turns.filter(({ agentId }) => agentId === Z)).toHaveLength(1);
      await inbox.add(to(Y, "y"));
      for (const place of [0, 1]) {
        worker.turns[place].succeed();
        await worker.turn(16 + place);
      }
      expect(worker.turns.slice(16).map(({ agentId }) => agentId)).toContain(Y);
    });

    test.each([
      ["was handed back", { heeds: true }],
      ["crashed", { heeds: false, leaseSeconds: 600 }],
    ])("go first to a turn that %s", async (_how, options) => {
      const { inbox, sql } = await start(to(Y, "y"));
      const second = steered(inbox, { concurrency: 1, leaseSeconds: 0.5 });
      (await second.turn(0)).succeed();
      await inbox.add(to(Y, "blocker"));
      const blocker = await second.turn(1);
      await inbox.add(to(X, "first"));
      const first = steered(inbox, { concurrency: 1, ...options });
      await first.turn(0);
      await Promise.all([...many(X, 20), ...many(Y, 20)].map(inbox.add));
      await first.stop({ timeoutSeconds: 0 });
      await sql(
        `UPDATE unpoll_inbox_conversations SET due_at = started_at + 5 WHERE agent = '${X}' AND owner <> ''`,
      );
      // A worker takes over nothing in its first lease.
      await sleep(options.heeds ? 150 : 600);
      blocker.succeed();
      expect(bodies(await second.turn(2))).toBe("first1");
    });
  });

  test("the rotation finds agents behind, and between, long lines that are not due", async () => {
    const { inbox, sql } = await start(...many(X, 150), ...many(Z, 100), ...many(agent(5), 99));
    await sql(
      "UPDATE unpoll_inbox_conversations SET due_at = 9e12, turn_id = key, turn_keys = NULL",
    );
    await Promise.all([Y, agent(4), agent(6)].flatMap((id) => many(id, 2)).map(inbox.add));
    const handler = vi.fn();
    await inbox.workOff(handler, { concurrency: 1, timeoutSeconds: 20 });
    expect(handler).toHaveBeenCalledTimes(6);
  });

  test("a paused agent keeps its messages, starts no turn and trips no alarm, in any process", async () => {
    const { inbox, open } = await start(...many(X, 40));
    await inbox.pause(X.toUpperCase());
    await inbox.pause(X);
    const other = await open();
    await Promise.all([to(X, "late"), to(Y, "y")].map(other.add));
    const worker = steered(other);
    (await worker.turn(0)).succeed();
    await worker.idle();
    expect([worker.turns.map(bodies), await other.stats()]).toEqual([
      ["y1"],
      { ...NOTHING, waiting: 41 },
    ]);
    expect(await other.inspect({ agentId: X, from: "late" })).toEqual({
      status: "paused",
      waiting: 1,
      failed: 0,
    });
    await inbox.resume(X);
    expect((await worker.turn(16)).agentId).toBe(X);
  });

  test("a pause holds a turn that was handed back too, and only in its own namespace", async () => {
    const { inbox, open } = await start(to(X, "a"));
    const [worker, other] = [steered(inbox), await open({ namespace: "other" })];
    await worker.turn(0);
    await Promise.all([inbox.pause(X), other.add(to(X, "b"))]);
    await worker.stop({ timeoutSeconds: 0 });
    expect([await drained(inbox), (await drained(other)).map(bodies)]).toEqual([[], ["b1"]]);
  });

  describe("erase", () => {
    /** A sender with state, a failed turn, a retried one, a running one with a step, and a waiting message. */
    async function withEverything(inbox, worker, agentId, from) {
      const next = async (n) => {
        const place = worker.turns.length;
        await inbox.add(to(agentId, from, n));
        const turn = await worker.turn(place);
        await turn.step("answer", () => from);
        return turn;
      };
      const first = await next(1);
      first.setState(from);
      first.succeed();
      (await next(2)).fail();
      const retried = await next(3);
      retried.fail();
      const running = await next(4);
      await inbox.retry(retried.id);
      await inbox.add(to(agentId, from, 5));
      return running;
    }

    test.each([
      ["a person", { from: "GONE" }, X],
      ["an agent", {}, Y],
    ])("removes all of %s, and nothing else", async (_whom, more, otherAgent) => {
      const { inbox, open, sql } = await start();
      const worker = steered(inbox, { heeds: false, maxAttempts: 1 });
      await withEverything(inbox, worker, otherAgent, "KEPT");
      const before = await dump(sql);
      const running = await withEverything(inbox, worker, X, "GONE");
      const copy = running.messages[0];

      await (await open()).erase({ agentId: X, ...more });
      await expect.poll(() => running.signal.aborted).toBe(true);
      await inbox.add(copy);
      const after = await dump(sql);
      expect([after.match(/GONE/g), after.match(/KEPT/g)]).toEqual([null, before.match(/KEPT/g)]);

      await inbox.add(to(X, "GONE", 6));
      expect(await inbox.inspect({ agentId: X, from: "GONE" })).toEqual({
        status: "running",
        waiting: 1,
        failed: 0,
      });
      const place = worker.turns.length;
      running.setState("GONE");
      running.succeed();
      const next = await worker.turn(place);
      expect([bodies(next), next.state]).toEqual(["GONE6", undefined]);
    });

    test("goes on until an agent with more than a batch of everything is gone", async () => {
      const { inbox, sql } = await start(...many(X, 250));
      await inbox.work(({ setState }) => setState("GONE"), { concurrency: 100 }).idle();
      const other = await start(...Array.from({ length: 120 }, (_, n) => to(X, "GONE", n)));
      await failAll(other.inbox, { maxMessages: 1 });
      await Promise.all(Array.from({ length: 2100 }, (_, n) => other.inbox.add(to(X, "GONE", n))));
      await Promise.all([...many(X, 250), to(Y, "y")].map(other.inbox.add));
      for (const { erase } of [inbox, other.inbox]) expect(await erase({ agentId: X })).toBe(true);
      expect(await other.inbox.stats()).toMatchObject({ waiting: 1, failed: 0 });
      expect((await dump(sql)) + (await dump(other.sql))).not.toContain("GONE");
    });

    test("does not take a missing sender for everyone", async () => {
      const { inbox } = await start(to(X, "a"));
      await expect(inbox.erase({ agentId: X, from: undefined })).rejects.toThrow("from must be");
      expect([
        await inbox.erase({ agentId: X, from: "b" }),
        await inbox.erase({ agentId: Y }),
      ]).toEqual([false, false]);
      await expect(inbox.erase({ from: "a" })).rejects.toThrow("agentId must be a UUID");
      expect((await inbox.stats()).waiting).toBe(1);
    });
  });

  test("inspect follows a person from waiting to idle, with no content", async () => {
    const { inbox } = await start(to(X, "PRIVATE\0"));
    const inspect = () => inbox.inspect({ agentId: X, from: "PRIVATE\0" });
    expect(await inspect()).toEqual({
      status: "waiting",
      waiting: 1,
      failed: 0,
      dueAt: expect.any(Date),
    });
    const worker = steered(inbox, { retryDelaySeconds: 600 });
    const { id, step, fail } = await worker.turn(0);
    for (const name of ["z", "a"]) await step(name, () => "PRIVATE");
    const turn = { id, attempt: 1, startedAt: expect.any(Date), steps: ["z", "a"] };
    expect(await inspect()).toEqual({ status: "running", waiting: 0, failed: 0, turn });

    fail(new Error("no reply to PRIVATE"));
    await expect.poll(inspect).toEqual({
      status: "retrying",
      waiting: 1,
      failed: 0,
      turn: { ...turn, error: "Error: no reply to [redacted]" },
      dueAt: expect.toSatisfy((dueAt) => dueAt - Date.now() > 500_000),
    });
    await inbox.erase({ agentId: X });
    expect(await inspect()).toEqual({ status: "idle", waiting: 0, failed: 0 });
  });

  test("stats shows a hung turn, and counts one agent", async () => {
    const { inbox, sql } = await start(to(X, "a"));
    await steered(inbox, { concurrency: 1 }).turn(0);
    await sql(
      "UPDATE unpoll_inbox_conversations SET started_at = started_at - 90000, turn_since = 1",
    );
    await Promise.all(many(Y, 2).map(inbox.add));
    const hung = expect.toSatisfy((seconds) => seconds >= 90 && seconds < 150);
    expect(await inbox.stats()).toMatchObject({
      waiting: 2,
      running: 1,
      oldestRunningSeconds: hung,
    });
    expect(await inbox.stats({ agentId: X })).toEqual({
      ...NOTHING,
      running: 1,
      oldestRunningSeconds: hung,
    });
    expect(await inbox.stats({ agentId: Y })).toMatchObject({
      waiting: 2,
      running: 0,
      oldestRunningSeconds: 0,
    });
  });

  test.each([
    [undefined, 12],
    [Y, 5],
  ])("failed lists agent %s in pages, though all failed at once", async (agentId, count) => {
    const { inbox, sql } = await start(...many(X, 7), ...many(Y, 5));
    await failAll(inbox);
    await sql("UPDATE unpoll_inbox_failed SET failed_at = 1000 WHERE turn_id < 'a'");
    const paged = [];
    for (let page = [undefined]; page.length > 0; paged.push(...page)) {
      page = await inbox.failed({ agentId, after: paged.at(-1)?.id, limit: 2 });
    }
    expect([paged.length, (await inbox.stats({ agentId })).failed]).toEqual([count, count]);
    expect(paged).toEqual(await inbox.failed({ agentId }));
    await inbox.discard(paged[0].id);
    expect(await inbox.failed({ agentId, after: paged[0].id })).toEqual(paged.slice(1));
  });

  test("two workers never overlap a conversation, while it is paused, erased and cancelled", async () => {
    const { open } = await create();
    const options = { isCancel: ({ data }) => Number(data.timestamp) % 7 === 0 };
    const inboxes = [await open(options), await open(options), await open(options)];
    const [busy, problems, outcomes] = [new Set(), [], new Set()];
    async function handler({ agentId, from, once, setState, attempt }) {
      if (busy.has(agentId + from)) problems.push("overlap");
      busy.add(agentId + from);
      try {
        await once("reply", () => sleep(3));
        setState(from);
        if (from < "c") throw new Error(`${attempt}`);
      } finally {
        busy.delete(agentId + from);
      }
    }
    const workers = inboxes.slice(0, 2).map(({ work }) =>
      work(handler, {
        maxAttempts: 2,
        retryDelaySeconds: 0,
        onError: (error) => error.code === "handler_failed" || problems.push(error),
        onOutcome: ({ outcome }) => outcomes.add(outcome),
      }),
    );
    const { pause, resume, erase, failed, retry } = inboxes[2];
    for (let n = 0; n < 60; n++) {
      const agentId = [X, Y][n % 2];
      await Promise.all([
        ...[..."abcdef"].flatMap((from, place) =>
          [X, Y].map((id) => inboxes[place % 3].add(to(id, from, n))),
        ),
        n % 5 === 0 && pause(agentId).then(() => resume(agentId)),
        n % 9 === 0 && erase({ agentId }),
        erase({ agentId, from: "abcdef"[n % 6] }),
        failed().then((turns) => Promise.all(turns.map(({ id }) => retry(id)))),
      ]);
    }
    for (const worker of workers) await worker.idle();
    await Promise.all(workers.map((worker) => worker.stop()));
    expect([problems, [...outcomes].sort()]).toEqual([[], ["cancelled", "failed", "handled"]]);
    expect(await inboxes[2].stats()).toMatchObject({ waiting: 0, running: 0 });
  });
}

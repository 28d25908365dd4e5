import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { TEST_AGENT_ID as agentId } from "unpoll-webhooks/testing";
import { describe, expect, test, vi } from "vitest";
import { bodies, everyDatabase, steered, text } from "./backends.ts";
import { ConversationModel, MAX_ATTEMPTS, MAX_MESSAGES } from "./conversation-model.ts";

const trouble = vi.hoisted(() => ({ next: () => undefined, met: new Set() }));

// Any write of a worker's may be lost on its way, or land and have its answer lost.
vi.mock("../../packages/inbox/src/inbox.ts", async (original) => {
  const { createInbox } = await original();
  const unreliable =
    (storage, method) =>
    async (...args) => {
      const loses = trouble.next();
      const result = loses === "call" ? undefined : await storage[method](...args);
      if (!loses) return result;
      trouble.met.add(`${method} ${loses}`);
      throw new Error("reset");
    };
  const METHODS = [
    "exchange",
    "unclaim",
    "writeStep",
    "stepResult",
    "postpone",
    "dissolve",
    "fail",
  ];
  return {
    createInbox: (storage, ...rest) =>
      createInbox(
        { ...storage, ...Object.fromEntries(METHODS.map((m) => [m, unreliable(storage, m)])) },
        ...rest,
      ),
  };
});

// Here a lease ends only when the test says so, and an outage is over at once.
vi.mock("../../packages/inbox/src/worker/outage.ts", async (original) => ({
  Outage: class extends (await original()).Outage {
    get mayBeRecent() {
      return false;
    }
    failed() {
      return 1;
    }
  },
}));

const SENDERS = ["a", "b"];
const WEIGHTS = {
  add: 7,
  copy: 1,
  cancel: 1,
  erase: 1,
  step: 4,
  once: 8,
  release: 2,
  setState: 3,
  succeed: 3,
  fail: 6,
  crash: 4,
  haunt: 2,
  retry: 4,
  discard: 1,
};
const move = fc.record({
  does: fc.oneof(
    ...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })),
  ),
  from: fc.constantFrom("a", "a", "a", "b"),
  pick: fc.noBias(fc.nat(99)),
});

const OPTIONS = {
  maxMessages: MAX_MESSAGES,
  maxAttempts: MAX_ATTEMPTS,
  retryDelaySeconds: 0,
  leaseSeconds: 600,
  interrupt: true,
  heeds: false,
};
const WAIT = { timeout: 15_000, interval: 2 };

/** Makes each move on a real inbox and on the model. A move that does not apply gives false. */
class Game {
  models = Object.fromEntries(SENDERS.map((from) => [from, new ConversationModel()]));
  workers = [];
  sent = [];
  /** For each sender, ends the step whose work is under way. */
  open = {};
  /** The attempts whose worker has lost them, and does not know. */
  ghosts = [];

  constructor(inbox, sql, namespace, seen) {
    Object.assign(this, { inbox, sql, namespace, seen });
    this.workers.push(steered(inbox, OPTIONS));
  }

  real(from) {
    return this.workers.flatMap(({ turns }) => turns).filter((turn) => turn.from === from);
  }

  async add(from, pick, isCancel = false) {
    const event = { ...text(from, pick * 100 + this.sent.length), isCancel };
    this.sent.push(event);
    await this.inbox.add(event);
    this.models[from].add(event, isCancel);
  }
  cancel = (from, pick) => this.add(from, pick >> 1, true);
  copy = (_from, pick) =>
    this.sent.length > 0 && this.inbox.add(this.sent[pick % this.sent.length]);

  async erase(from) {
    await this.inbox.erase({ agentId, from });
    this.models[from].erase();
  }

  step = (from, pick) => this.take(from, pick, false);
  once = (from, pick) => this.take(from, pick, true);

  async take(from, pick, isOnce) {
    const model = this.models[from];
    if (!model.run || this.open[from]) return false;
    const [name, hasIfUnsure] = [isOnce ? "book" : `ask${pick % 2}`, pick % 3 === 0];
    const expected = model.begin(name, isOnce, hasIfUnsure);
    let ran: { does: string; resolve; reject } | undefined;
    const runs = (does) => () =>
      new Promise((resolve, reject) => {
        expect(ran).toBeUndefined();
        ran = { does, resolve, reject };
      });
    const turn = this.real(from).at(-1);
    const options = { ifUnsure: hasIfUnsure ? runs("ifUnsure") : undefined };
    const call = isOnce ? turn.once(name, runs("work"), options) : turn.step(name, runs("work"));
    const settled = call.catch(() => "rejected");
    this.seen.add(
      `${isOnce ? "once" : "step"}: ${model.run.unsure === name ? "unsure" : expected.does}`,
    );
    if (expected.does === "refuse" || expected.does === "replay") {
      return void expect([await settled, ran]).toEqual([expected.value ?? "rejected", undefined]);
    }
    expect((await vi.waitUntil(() => ran, WAIT)).does).toBe(expected.does);
    this.open[from] = async (value, isGhost = false) => {
      if (value === undefined) ran.reject(new Error());
      else ran.resolve(value);
      const isSaved = !isGhost && model.finish(name, isOnce, expected.does, value);
      expect(await settled).toBe(isSaved ? value : "rejected");
    };
    if (pick >= (isOnce ? 60 : 30)) await this.release(from, pick);
  }

  release(from, pick) {
    const end = this.open[from];
    this.open[from] = undefined;
    return Boolean(end) && end(pick % 4 === 0 ? undefined : pick);
  }

  setState(from, pick) {
    const { run } = this.models[from];
    if (!run || this.open[from]) return false;
    run.state = pick % 5 === 0 ? undefined : pick;
    this.real(from).at(-1).setState(run.state);
  }

  succeed = (from, pick) => this.end(from, pick, "returned");
  fail = (from, pick) => this.end(from, pick, "threw");

  async end(from, pick, how) {
    const model = this.models[from];
    if (!model.run) return false;
    // A step that throws may let a waiting message interrupt the turn, so both sides settle first.
    await this.release(from, pick);
    await this.agree();
    this.real(from).at(-1)[how === "returned" ? "succeed" : "fail"]();
    model.end(how);
  }

  async crash(from, pick) {
    if (!this.models[from].run) return false;
    // Only one turn crashes, since a worker runs one suspect at a time.
    const other = SENDERS.find((sender) => sender !== from);
    while (this.models[other].run) {
      await this.succeed(other, pick + 1);
      await this.agree();
    }
    void this.workers.at(-1).stop();
    await this.sql(
      `UPDATE unpoll_inbox_conversations SET due_at = 0 WHERE namespace = '${this.namespace}'`,
    );
    this.ghosts.push({ turn: this.real(from).at(-1), end: this.open[from] });
    this.open[from] = undefined;
    this.workers.push(steered(this.inbox, OPTIONS));
    this.models[from].end("crashed");
  }

  /** A worker that has lost its turn goes on with it, which must change nothing. */
  async haunt() {
    if (this.ghosts.length === 0) return false;
    const { turn, end } = this.ghosts.shift();
    await end?.(-1, true);
    const work = vi.fn();
    await expect(turn.once("late", work)).rejects.toThrow();
    expect(work).not.toHaveBeenCalled();
    turn.setState(-1);
    turn.succeed();
  }

  retry = (from, pick) => this.mend(from, pick, "retry");
  discard = (from, pick) => this.mend(from, pick, "discard");

  async mend(from, pick, method) {
    const model = this.models[from];
    if (model.failed.length === 0) return false;
    const [turn] = model.failed.splice(pick % model.failed.length, 1);
    expect(await this.inbox[method](turn.id)).toBe(true);
    if (method === "retry") model.retry(turn);
    // So that the next retry has a later time.
    await sleep(2);
  }

  async agree() {
    for (const model of Object.values(this.models)) model.settle();
    await vi.waitFor(() => this.expectAgreement(), WAIT);
  }

  async expectAgreement() {
    for (const [from, model] of Object.entries(this.models)) {
      const { attempts, run, waiting, retried, failed } = model;
      const turns = this.real(from);
      expect(turns.map((one) => `${bodies(one)} #${one.attempt} after ${one.state}`)).toEqual(
        attempts.map(({ said }) => said),
      );
      for (const [index, attempt] of attempts.entries()) attempt.turn.id ??= turns[index].id;
      expect(turns.map(({ id }) => id)).toEqual(attempts.map((attempt) => attempt.turn.id));
      if (run) expect(turns.at(-1).signal.aborted).toBe(model.isAborted);
      expect(await this.inbox.inspect({ agentId, from })).toMatchObject({
        status: run ? "running" : "idle",
        waiting: waiting.length + retried.flatMap((turn) => turn.messages).length,
        failed: failed.length,
      });
    }
    const all = Object.values(this.models);
    const steps = await this.sql("SELECT turn_id, name FROM unpoll_inbox_steps");
    expect(steps.map((row) => `${row.turn_id} ${JSON.parse(row.name)}`).sort()).toEqual(
      all
        .flatMap(({ turns }) => turns)
        .flatMap(({ id, steps }) => [...steps.keys()].map((name) => `${id} ${name}`))
        .sort(),
    );
    const [{ count }] = await this.sql("SELECT count(event) AS count FROM unpoll_inbox_messages");
    expect(Number(count)).toBe(
      all.flatMap(({ turns, waiting }) => [...waiting, ...turns.flatMap((turn) => turn.messages)])
        .length,
    );
  }

  async finish() {
    while (this.ghosts.length > 0) await this.haunt();
    await Promise.all(this.workers.slice(0, -1).map(({ stop }) => stop()));
    await this.expectAgreement();
    for (const from of SENDERS) {
      await this.erase(from);
      await this.agree();
      await this.succeed(from, 1);
    }
    await this.agree();
    await this.inbox.close();
  }
}

describe.each(everyDatabase())("an inbox on %s", (_name, create) => {
  test("follows its model through steps, cancels, crashes and lost answers", {
    timeout: 600_000,
  }, async () => {
    const { open, sql } = await create();
    const seen = new Set();
    let run = 0;

    async function check(moves, losses) {
      const namespace = `run${run++}`;
      let calls = 0;
      trouble.next = () => ["call", "answer"][losses[calls++ % losses.length]];
      const inbox = await open({ namespace, isCancel: (event) => event.isCancel });
      const game = new Game(inbox, sql, namespace, seen);
      for (const { does, from, pick } of moves) {
        if ((await game[does](from, pick)) === false) continue;
        seen.add(does);
        await game.agree();
      }
      await game.finish();
    }

    // The last of the losses is none, so that every call gets through in the end.
    const losses = fc
      .array(fc.noBias(fc.nat(11)), { minLength: 20 })
      .map((all) => [...all, 9, 9, 9]);
    await fc.assert(
      fc.asyncProperty(fc.array(move, { minLength: 60, maxLength: 80 }), losses, check),
      {
        seed: Number(process.env.FUZZ_SEED ?? 12),
        numRuns: Number(process.env.FUZZ_RUNS ?? 10),
        endOnFailure: true,
      },
    );
    const kinds = ["refuse", "replay", "work"].flatMap((does) => [
      `once: ${does}`,
      `step: ${does}`,
    ]);
    expect([...seen].sort()).toEqual(
      [...Object.keys(WEIGHTS), ...kinds, "once: ifUnsure", "once: unsure"].sort(),
    );
    expect([...trouble.met]).toEqual(
      expect.arrayContaining(
        ["exchange", "writeStep", "postpone"].flatMap((m) => [`${m} call`, `${m} answer`]),
      ),
    );
  });
});

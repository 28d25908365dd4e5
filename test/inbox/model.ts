import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bodies, steered, text } from "./backends.ts";

const [MAX_MESSAGES, MAX_ATTEMPTS] = [3, 2];
const SENDERS = ["a", "b"];

const step = fc.record({
  does: fc.constantFrom(
    "add",
    "add",
    "add",
    "copy",
    "succeed",
    "fail",
    "fail",
    "heed",
    "heed",
    "crash",
    "retry",
    "discard",
  ),
  from: fc.constantFrom(...SENDERS),
  pick: fc.nat(99),
});

/** One conversation as the docs describe it, with no database. */
class Conversation {
  waiting = [];
  retried = [];
  failed = [];
  turn = undefined;
  /** Each attempt that should have started. */
  attempts = [];

  startAttempt() {
    this.turn ??= this.retried.shift();
    if (!this.turn && this.waiting.length > 0) {
      this.waiting.sort((a, b) => a.data.timestamp - b.data.timestamp);
      this.turn = { messages: this.waiting.splice(0, MAX_MESSAGES), attempt: 0 };
    }
    if (!this.turn) return;
    this.turn.isInterrupted = false;
    this.attempts.push({ turn: this.turn, said: `${bodies(this.turn)} #${++this.turn.attempt}` });
  }

  add(event) {
    this.waiting.push(event);
    if (!this.turn) this.startAttempt();
    else if (this.turn.messages.length < MAX_MESSAGES) this.turn.isInterrupted = true;
  }

  end(how) {
    const { turn } = this;
    if (how === "interrupted") this.waiting.unshift(...turn.messages);
    if (how === "failed" && turn.attempt === MAX_ATTEMPTS) this.failed.push(turn);
    else if (how === "failed" && this.waiting.length > 0 && turn.messages.length < MAX_MESSAGES) {
      return this.end("interrupted");
    }
    if (how !== "failed" || turn.attempt === MAX_ATTEMPTS) this.turn = undefined;
    this.startAttempt();
  }

  retry(turn) {
    this.retried.push(Object.assign(turn, { attempt: 0 }));
    if (!this.turn) this.startAttempt();
  }
}

export function model(create) {
  test("follows its model through adds, failures, interruptions, lost leases and retries", {
    timeout: 120_000,
  }, async () => {
    const { open, sql } = await create();
    const seen = new Set();
    let run = 0;

    async function check(steps) {
      const namespace = `run${run++}`;
      const inbox = await open({ namespace });
      const options = {
        maxMessages: MAX_MESSAGES,
        maxAttempts: MAX_ATTEMPTS,
        retryDelaySeconds: 0,
        interrupt: true,
        heeds: false,
      };
      // A crashed worker is one whose turns are taken from it, and which hears no more.
      let worker = steered(inbox, options);
      const crashed = [];
      const models = Object.fromEntries(SENDERS.map((from) => [from, new Conversation()]));
      const real = (from) =>
        [...crashed, worker].flatMap(({ turns }) => turns).filter((turn) => turn.from === from);
      const sent = [];

      async function expectAgreement() {
        const all = Object.values(models);
        const sum = (count) => all.reduce((total, one) => total + count(one), 0);
        expect(await inbox.stats()).toMatchObject({
          waiting: sum(
            ({ waiting, retried }) =>
              waiting.length + retried.flatMap((turn) => turn.messages).length,
          ),
          running: sum(({ turn }) => (turn ? 1 : 0)),
          failed: sum(({ failed }) => failed.length),
        });
        for (const [from, { attempts, turn }] of Object.entries(models)) {
          const turns = real(from);
          expect(turns.map((one) => `${bodies(one)} #${one.attempt}`)).toEqual(
            attempts.map(({ said }) => said),
          );
          for (const [index, attempt] of attempts.entries()) attempt.turn.id ??= turns[index].id;
          expect(turns.map(({ id }) => id)).toEqual(attempts.map((attempt) => attempt.turn.id));
          if (turn) expect(turns.at(-1).signal.aborted).toBe(turn.isInterrupted);
        }
      }

      for (const { does, from, pick } of steps) {
        const conversation = models[from];
        const { turn, failed } = conversation;
        if (does === "add") {
          sent.push(text(from, pick * 100 + sent.length));
          await inbox.add(sent.at(-1));
          conversation.add(sent.at(-1));
        } else if (does === "copy" && sent.length > 0) {
          await inbox.add(sent[pick % sent.length]);
        } else if (does === "succeed" && turn) {
          real(from).at(-1).succeed();
          conversation.end("handled");
        } else if (turn && (does === "fail" || (does === "heed" && turn.isInterrupted))) {
          real(from).at(-1).fail();
          seen.add(turn.isInterrupted ? "interrupted" : "failed");
          conversation.end(turn.isInterrupted ? "interrupted" : "failed");
        } else if (does === "crash") {
          void worker.stop();
          await sleep(5);
          crashed.push(worker);
          // One at a time, since a worker runs one crashed turn at once.
          const others = SENDERS.filter((other) => other !== from && models[other].turn);
          for (const other of others) real(other).at(-1).succeed();
          await expect
            .poll(async () => (await inbox.stats()).running, { interval: 2 })
            .toBe(turn ? 1 : 0);
          await sql(
            `UPDATE unpoll_inbox_conversations SET due_at = 0 WHERE namespace = '${namespace}'`,
          );
          worker = steered(inbox, options);
          for (const other of others) models[other].end("handled");
          if (turn) conversation.end("failed");
        } else if ((does === "retry" || does === "discard") && failed.length > 0) {
          const [chosen] = failed.splice(pick % failed.length, 1);
          expect(await inbox[does](chosen.id)).toBe(true);
          if (does === "retry") conversation.retry(chosen);
          await sleep(2);
        } else continue;
        seen.add(does);
        await vi.waitFor(expectAgreement, { timeout: 10_000, interval: 2 });
      }

      // The crashed workers come back with successes, which must change nothing.
      for (const { turns, stop } of crashed) {
        for (const turn of turns) turn.succeed();
        await stop();
      }
      await expectAgreement();
      const stopped = worker.stop();
      for (const turn of worker.turns) turn.succeed();
      await stopped;
    }

    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), check), {
      seed: Number(process.env.FUZZ_SEED ?? 12),
      numRuns: Number(process.env.FUZZ_RUNS ?? 12),
      endOnFailure: true,
    });
    expect([...seen].sort().join()).toBe(
      "add,copy,crash,discard,fail,failed,heed,interrupted,retry,succeed",
    );
  });
}

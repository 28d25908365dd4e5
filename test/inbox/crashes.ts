import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { bodies, steered, text } from "./backends.ts";

/** What a worker makes of the rows that a crash leaves, on any database. */
export function crashes(create) {
  async function start(...senders) {
    const { open, sql } = await create();
    const inbox = await open();
    for (const from of senders) await inbox.add(text(from, 1));
    const set = (changes) => sql(`UPDATE unpoll_inbox_conversations SET ${changes}`);
    return { inbox, set };
  }

  describe("after a crash", () => {
    test("a turn counts as waiting, and fails if that was its last attempt", async () => {
      const { inbox, set } = await start("a");
      const first = steered(inbox, { retryDelaySeconds: 600 });
      (await first.turn(0)).fail();
      await first.stop();
      await set("owner = 'gone', due_at = 0");
      expect(await inbox.stats()).toMatchObject({ waiting: 1, running: 0 });

      const second = steered(inbox, { maxAttempts: 1 });
      await expect
        .poll(() => second.errors)
        .toMatchObject([{ code: "turn_crashed", willRetry: false, turn: { attempt: 1 } }]);
      expect([second.turns, await inbox.failed()]).toMatchObject([[], [{ attempts: 1 }]]);
    });

    test("suspects run one at a time, beside any other turn", async () => {
      const { inbox, set } = await start("a", "b");
      await set("crashes = 2");
      const worker = steered(inbox);
      const suspect = await worker.turn(0);
      await inbox.add(text("c", 1));
      expect(bodies(await worker.turn(1))).toBe("c1");
      await sleep(50);
      expect(worker.turns).toHaveLength(2);
      suspect.succeed();
      expect((await worker.turn(2)).attempt).toBe(1);
    });
  });
}

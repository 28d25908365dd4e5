import { describe, expect, test, vi } from "vitest";
import { bodies, steered, text } from "./backends.ts";
import { drained, NOTHING } from "./promises.ts";

const fill = (inbox) =>
  Promise.all([..."abcdefghijklmnop"].map((from) => inbox.add(text(from, 1))));

/** What becomes of rows and tables that were changed behind the inbox's back, on any database. */
export function damage(create) {
  async function start() {
    const database = await create();
    const inbox = await database.open();
    await fill(inbox);
    return { ...database, inbox };
  }
  const OF_H = `WHERE event LIKE '%"h1"%'`;

  async function work(inbox) {
    const errors = [];
    const turns = await drained(inbox, {
      onError: (error, info) => errors.push({ error, ...info }),
    });
    return { errors, turns };
  }

  describe("only its own turn ends, and says why, when", () => {
    test("a message's row is deleted", async () => {
      const { inbox, sql } = await start();
      await sql(`DELETE FROM unpoll_inbox_messages ${OF_H}`);
      const { turns, errors } = await work(inbox);
      const error = { code: "turn_unreadable", message: expect.stringContaining("were deleted") };
      expect([turns.length, errors, await inbox.stats()]).toMatchObject([15, [{ error }], NOTHING]);
    });

    test.each(["substr(event, 1, 250)", "'{}'"])(
      "a message's JSON is changed to %s",
      async (spoilt) => {
        const { inbox, sql } = await start();
        const [{ key, event }] = await sql(`SELECT key, event FROM unpoll_inbox_messages ${OF_H}`);
        await sql(`UPDATE unpoll_inbox_messages SET event = ${spoilt} ${OF_H}`);
        await inbox.add(text("h", 2));
        const { turns, errors } = await work(inbox);
        expect([turns.length, errors]).toMatchObject([
          15,
          [{ error: { code: "turn_unreadable" }, willRetry: false }],
        ]);
        const [failed] = await inbox.failed();
        expect([bodies(failed), failed.error]).toEqual([
          "h2",
          expect.stringContaining("no longer as it was stored"),
        ]);

        await sql(`UPDATE unpoll_inbox_messages SET event = '${event}' WHERE key = '${key}'`);
        await inbox.retry(failed.id);
        expect((await drained(inbox)).map(bodies)).toEqual(["h1,h2"]);
      },
    );

    test("its state is cut short", async () => {
      const { inbox, sql } = await start();
      const worker = inbox.work(({ from, setState }) => setState(from));
      await worker.idle().then(worker.stop);
      await sql(`UPDATE unpoll_inbox_states SET state = '["h' WHERE state = '["h"]'`);
      await Promise.all([text("g", 2), text("h", 2)].map(inbox.add));
      const { turns, errors } = await work(inbox);
      expect([turns.map(bodies), errors]).toMatchObject([
        ["g2"],
        [{ error: { code: "turn_unreadable" } }],
      ]);
    });
  });

  test("steps whose turn was ended by hand are swept away, and no others", async () => {
    const { inbox, open, sql } = await start();
    const worker = steered(inbox, { maxAttempts: 1, concurrency: 3 });
    await worker.turn(2);
    const [gone, failed, running] = worker.turns;
    for (const turn of worker.turns) await turn.step("answer", () => 1);
    failed.fail();
    await sql(`DELETE FROM unpoll_inbox_conversations WHERE turn_id = '${gone.id}'`);
    await (await open()).add(text("q", 1));
    const ids = async () =>
      (await sql("SELECT turn_id FROM unpoll_inbox_steps")).map((row) => row.turn_id).sort();
    await expect.poll(ids).toEqual([failed.id, running.id].sort());
  });

  test("turns run after the database's clock has stepped back an hour, and the alarm sees it", async () => {
    const { open, sql } = await create();
    const inbox = await open();
    await inbox.ready();
    // The first add starts a sweep, which would mend this at once. It is over when this row is gone.
    await sql("INSERT INTO unpoll_inbox_receipts (key, progress, expires_at) VALUES ('old', 1, 0)");
    await fill(inbox);
    await expect.poll(() => sql("SELECT key FROM unpoll_inbox_receipts")).toEqual([]);
    await inbox.close();
    await sql(`UPDATE unpoll_inbox_conversations
      SET due_at = due_at + 3600000, first_at = first_at + 3600000, quiet_at = quiet_at + 3600000`);
    expect((await (await open()).stats()).oldestWaitingSeconds).toBeGreaterThan(3000);
    expect(await drained(await open())).toHaveLength(16);
  });

  test("tables that vanish are reported and made again, and a part of them is refused", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const { inbox, sql } = await start();
    const drop = (names) =>
      sql(
        names
          .split(" ")
          .map((name) => `DROP TABLE unpoll_inbox_${name}`)
          .join(";"),
      );
    await drop("messages");
    await expect(inbox.add(text("a", 2))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("Some of the inbox's tables are gone") },
    });
    await drop("conversations failed receipts format steps states cancels paused");
    await inbox.add(text("a", 2));
    expect((await drained(inbox)).map(bodies)).toEqual(["a2"]);
    expect(log.mock.calls).toEqual([[expect.stringMatching(/tables of \w+Inbox vanished/)]]);
  });
}

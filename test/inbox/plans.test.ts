// A queue's statistics are often taken while it is small. No call may then read the backlog.
import { describe, expect, test } from "vitest";
import { agent, emptyDatabase, postgresForFile, steered, text } from "./backends.ts";

const server = postgresForFile();
const [FLOOD, SMALL] = [agent(1), agent(2)];
const BACKLOG = 10_000;

const FILL = `
INSERT INTO unpoll_inbox_messages (key, conversation, event)
  SELECT 'default:${FLOOD}:' || md5(n::text)::uuid, n, '{"data":{"from":"x"}}' FROM generate_series(1, ${BACKLOG}) AS n;
INSERT INTO unpoll_inbox_conversations (key, namespace, agent, due_at, waiting, first_at)
  SELECT n, 'default', '${FLOOD}', n, 1, n FROM generate_series(1, ${BACKLOG}) AS n;
INSERT INTO unpoll_inbox_failed (turn_id, namespace, conversation, turn_keys, turn_size, attempts, error, failed_at)
  SELECT md5(n::text)::uuid, 'default', n, ARRAY['default:${FLOOD}:' || md5((-n)::text)::uuid], 1, 1, '', n
  FROM generate_series(1, ${BACKLOG}) AS n;
INSERT INTO unpoll_inbox_states SELECT n, 'default', '${FLOOD}', 9e12, '[1]' FROM generate_series(1, ${BACKLOG}) AS n;
INSERT INTO unpoll_inbox_steps SELECT md5(n::text)::uuid, '"x"', n, false, 0, 0, '[1]' FROM generate_series(1, ${BACKLOG}) AS n`;

describe.runIf(server).each(["never", "while empty", "while small", "while full"])(
  "analysed %s",
  (when) => {
    test("every call reads a few rows of a large inbox", async () => {
      const { open, sql, name } = await emptyDatabase(server);
      const options = { schema: "public", isCancel: ({ isStop }) => isStop };
      const message = (from, n) => ({ ...text(from, n), agent_id: SMALL });
      const first = open(undefined, options);
      await first.ready();
      if (when === "while small") {
        await Promise.all(
          [..."abcd"].map((from) => first.add({ ...text(from, 1), agent_id: FLOOD })),
        );
        await steered(first, { concurrency: 3 }).turn(2);
      }
      if (when === "while empty" || when === "while small") await sql("VACUUM ANALYZE");
      await first.close({ timeoutSeconds: 0 });
      await sql(`DO $$ DECLARE name text; BEGIN FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public'
      LOOP EXECUTE format('ALTER TABLE %I SET (autovacuum_enabled = off)', name); END LOOP; END $$; ${FILL}`);
      if (when === "while full") await sql("ANALYZE");

      /** Counts come in once their connections have ended. */
      async function rowsRead() {
        const others = `SELECT FROM pg_stat_activity WHERE datname = '${name}' AND application_name = 'unpoll-webhooks'`;
        await expect.poll(() => sql(others)).toEqual([]);
        const rows =
          await sql(`SELECT indexrelname AS name, idx_tup_read AS read FROM pg_stat_user_indexes
        UNION ALL SELECT relname, seq_tup_read FROM pg_stat_user_tables`);
        return new Map(rows.map(({ name, read }) => [name, Number(read)]));
      }
      const before = await rowsRead();

      const inbox = open(undefined, options);
      await inbox.pause(FLOOD);
      const worker = steered(inbox, {
        maxAttempts: 1,
        interrupt: true,
        leaseSeconds: 1,
        concurrency: 1,
      });
      await inbox.add(message("a", 1));
      const turn = await worker.turn(0);
      await turn.step("x", () => 1);
      await inbox.add(message("a", 2));
      (await worker.turn(1)).fail();
      await worker.idle();
      const [{ id }] = await inbox.failed({ agentId: SMALL });
      const [one, other] = await inbox.failed({ limit: 2 });
      await inbox.failed({ agentId: FLOOD, after: one.id, limit: 2 });
      await Promise.all([inbox.retry(id), inbox.retry(one.id), inbox.discard(other.id)]);
      await worker.turn(2);
      await inbox.add({ ...message("a", 3), isStop: true });
      const last = await worker.turn(3);
      last.setState(1);
      last.succeed();
      await inbox.inspect({ agentId: SMALL, from: "a" });
      await inbox.erase({ agentId: SMALL });
      await inbox.resume(FLOOD);
      (await worker.turn(4)).succeed();
      await worker.turn(5);
      await inbox.close({ timeoutSeconds: 0 });

      const read = [...(await rowsRead())].map(([name, count]) => [name, count - before.get(name)]);
      expect(read.filter(([, count]) => count > BACKLOG / 4)).toEqual([]);
      expect(read.filter(([, count]) => count > 0).length).toBeGreaterThan(8);
    });
  },
);

// Other PostgreSQL clients and tools that an app may have.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import postgres from "postgres";
import { DataSource } from "typeorm";
import { postgresInbox, postgresStore } from "unpoll-webhooks/postgres";
import { describe, expect, onTestFinished, test } from "vitest";
import { emptyDatabase, postgresForFile, steered, text } from "../inbox/backends.ts";
import { expectPlainValues } from "../inbox/promises.ts";
import { LONG } from "../stores/contract.ts";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

const server = postgresForFile();

describe.runIf(server)("beside", () => {
  test("TypeORM, whose DataSource serves as a client, a turn keeps its lease", async () => {
    const { url, open } = await emptyDatabase(server);
    const source = await new DataSource({ type: "postgres", url }).initialize();
    onTestFinished(() => source.destroy());
    const [inbox, store] = [open(source), postgresStore(source)];
    await expectPlainValues(inbox);
    expect([await store.claim("key", "a", LONG), await store.renew("key", "a", LONG)]).toEqual([
      "claimed",
      true,
    ]);

    await inbox.add(text("b", 1));
    const turn = await steered(inbox, { leaseSeconds: 3 }).turn(0);
    await expect.poll(async () => (await inbox.stats()).oldestRunningSeconds).toBeGreaterThan(3.5);
    expect(turn.signal.aborted).toBe(false);
  });

  test("postgres.js, its client is refused with the fix", () => {
    for (const open of [postgresInbox, postgresStore]) {
      expect(() => open(postgres(server().url))).toThrow("such as postgres.js, pass its URL");
    }
  });

  test("drizzle-kit, push --force leaves the waiting messages alone", async () => {
    const { url, open, sql } = await emptyDatabase(server);
    await sql("CREATE TABLE leftover ()");
    await Promise.all(Array.from({ length: 200 }, (_, n) => text("a", n)).map(open().add));
    const schema = join(scratchFolder(), "schema.ts");
    writeFileSync(schema, "export {};");
    const args = ["push", "--force", "--dialect=postgresql", `--schema=${schema}`, `--url=${url}`];
    const folder = fromRoot("test/clients");
    const push = start(process.execPath, ["node_modules/drizzle-kit/bin.cjs", ...args], {}, folder);
    expect(await push.exited, push.stderr).toBe(0);
    expect(await sql("SELECT to_regclass('leftover') AS found")).toEqual([{ found: null }]);
    expect((await open().stats()).waiting).toBe(200);
  });
});

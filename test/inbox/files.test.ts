// What happens to a SQLite file under a running bot must not cost an acknowledged message.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sqliteInbox, sqliteStore } from "unpoll-webhooks/sqlite";
import { describe, expect, test } from "vitest";
import { fromRoot, scratchFolder } from "../support/processes.ts";
import { sqliteDrivers } from "../support/sqlite-drivers.ts";
import { text } from "./backends.ts";

function connect(Database, path) {
  const database = new Database(path);
  database.exec("PRAGMA journal_mode = WAL");
  return database;
}

const sources = sqliteDrivers.map(([name, Database]) => [name, (path) => connect(Database, path)]);

/** Opens and closes the file, as a monitor does, and gives the number of messages in it. */
function countElsewhere(path) {
  const script = `const database = new (require("libsql"))(process.argv[1]);
    database.exec("CREATE TEMP TABLE found AS SELECT count(*) AS n FROM unpoll_inbox_messages");
    console.log(database.prepare("SELECT n FROM found").get().n);`;
  return Number(execFileSync(process.execPath, ["-e", script, path], { cwd: fromRoot("test") }));
}

describe.each(sources)("on %s", (_name, source) => {
  function place() {
    const path = join(scratchFolder(), "bot", "inbox.db");
    mkdirSync(dirname(path));
    return path;
  }

  test.each([
    ["deleted", (path) => rmSync(path)],
    ["moved with its folder", (path) => renameSync(dirname(path), `${dirname(path)}.old`)],
    ["replaced", (path) => [rmSync(path), writeFileSync(path, "")]],
  ])("nothing is acknowledged once the file is %s", async (_how, spoil) => {
    const path = place();
    const [inbox, store] = [sqliteInbox(source(path)), sqliteStore(source(path))];
    await inbox.add(text("a", 1));
    spoil(path);
    const cause = { message: expect.stringContaining("deleted, moved or replaced") };
    await expect(inbox.add(text("a", 2))).rejects.toMatchObject({ cause });
    await expect(inbox.stats()).rejects.toMatchObject({ cause });
    await expect(store.complete("key", 1000)).rejects.toMatchObject(cause);
  });

  test("nor once a copy has dropped its locks, and another process has removed the WAL", async () => {
    const path = place();
    const inbox = sqliteInbox(source(path));
    await inbox.add(text("a", 1));
    copyFileSync(path, `${path}.backup`);
    expect(countElsewhere(path)).toBe(1);
    await expect(inbox.add(text("a", 2))).rejects.toMatchObject({
      cause: { message: expect.stringMatching(/-wal was removed.*VACUUM INTO/) },
    });
  });
});

// What happens to a SQLite file under a running bot must not cost an acknowledged message.
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { sqliteInbox, sqliteStore } from "unpoll-webhooks/sqlite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fromRoot, scratchFolder } from "../support/processes.ts";
import { OwnDatabase, sqliteDrivers } from "../support/sqlite-drivers.ts";
import { text } from "./backends.ts";

function connect(Database, path) {
  const database = new Database(path);
  database.exec("PRAGMA journal_mode = WAL");
  return database;
}

const sources = [
  ["a path", (path) => path],
  ...sqliteDrivers.map(([name, Database]) => [name, (path) => connect(Database, path)]),
];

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

describe("a file that the inbox opens", () => {
  function start() {
    const folder = scratchFolder();
    const inbox = sqliteInbox(join(folder, "inbox.db"), { quietSeconds: 0 });
    onTestFinished(() => inbox.close());
    return { inbox, files: () => readdirSync(folder).map((name) => join(folder, name)) };
  }

  test.skipIf(process.platform === "win32")(
    "is in WAL mode, and only its owner can read it",
    async () => {
      const { inbox, files } = start();
      await inbox.add(text("a", 1));
      expect(files().map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
    },
  );

  test("has no handled text in it or its WAL, soon after the last turn", async () => {
    const { inbox, files } = start();
    const hasText = () => files().some((file) => readFileSync(file).includes("PRIVATE"));
    await Promise.all(Array.from({ length: 100 }, (_, n) => inbox.add(text("PRIVATE", n))));
    expect(hasText()).toBe(true);
    await inbox.work(({ step }) => step("answer", () => "PRIVATE")).idle();
    await expect.poll(hasText).toBe(false);
  });

  test("is not written once a deploy has pointed its folder's link elsewhere", async () => {
    const link = join(scratchFolder(), "current");
    symlinkSync(scratchFolder(), link);
    const inbox = sqliteInbox(join(link, "inbox.db"));
    await inbox.ready();
    unlinkSync(link);
    symlinkSync(scratchFolder(), link);
    await expect(inbox.add(text("a", 1))).rejects.toMatchObject({
      cause: { message: expect.stringContaining("replaced") },
    });
  });

  test("may lose another process's WAL before its own first call", async () => {
    const path = join(scratchFolder(), "inbox.db");
    writeFileSync(`${path}-wal`, "");
    const inbox = sqliteInbox(path);
    renameSync(`${path}-wal`, `${path}-gone`);
    await expect(inbox.add(text("a", 1))).resolves.toBeUndefined();
  });

  test("can be read by the inbox command while another process has the lock", async () => {
    const { inbox, files } = start();
    await inbox.add(text("a", 1));
    const [path] = files();
    const writer = new OwnDatabase(path);
    writer.exec("BEGIN IMMEDIATE");
    onTestFinished(() => writer.exec("ROLLBACK"));
    vi.stubEnv("UNPOLL_INBOX_COMMAND", "1");
    expect(await sqliteInbox(path).stats()).toMatchObject({ waiting: 1 });
  });

  test.each([
    ["", "not a URL"],
    ["libsql://user:SECRET@localhost", "not a URL"],
    [join(fromRoot("no such folder"), "inbox.db"), "Its folder must exist"],
  ])("is refused at start if its path is %j", (path, problem) => {
    expect(() => sqliteInbox(path)).toThrow(problem);
  });
});

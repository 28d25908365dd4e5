import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exports as entries } from "../../package.json";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

/** The text of every file of dist/ that Node runs, as its coverage lists them. */
async function loadedBy(args) {
  const folder = scratchFolder();
  expect(await start(process.execPath, args, { NODE_V8_COVERAGE: folder }).exited).toBe(0);
  return readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).result)
    .filter(({ url }) => /\/dist\/[^/]+\.mjs$/.test(url) && !url.includes("node_modules"))
    .map(({ url }) => readFileSync(new URL(url), "utf8"))
    .join();
}

test.each(["trigger", "chat", "listen", "probe", "verify", "inbox"])(
  "%s loads no other command",
  async (name) => {
    const code = await loadedBy([fromRoot("dist/cli.mjs"), name, "--help"]);
    expect(code.match(/(?<=Usage: unpoll-webhooks )[a-z]+/g)).toEqual([name]);
    expect(code).not.toContain("unpoll_inbox_");
    expect(code.includes("ipaddr.js")).toBe(name === "probe");
    expect(code.includes("function serveReplies")).toBe(name === "chat");
  },
);

test("the library loads neither a command nor the testing kit", async () => {
  const names = Object.keys(entries)
    .filter((path) => !/testing|json/.test(path))
    .map((path) => `unpoll-webhooks${path.slice(1)}`);
  const code = await loadedBy([
    "--input-type=module",
    "-e",
    names.map((name) => `import "${name}";`).join(""),
  ]);
  expect(code).toContain("function verifyWebhook");
  expect(code).not.toMatch(/CommandError|serveReplies|signDelivery/);
});

test("the testing kit loads the inbox's steps, but no worker or database", async () => {
  const code = await loadedBy(["--input-type=module", "-e", 'import "unpoll-webhooks/testing"']);
  expect(code).toContain("var Memory = class");
  expect(code).not.toMatch(/unpoll_inbox_|groupCommit|createInbox|sqliteDriver|postgresDriver/);
});

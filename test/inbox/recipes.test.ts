// Runs the docs' own code blocks.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

function run(page, heading, around = (code) => code) {
  const [, section] = readFileSync(fromRoot(page), "utf8").split(`## ${heading}\n`);
  const folder = scratchFolder();
  symlinkSync(fromRoot("test/node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "recipe.mts"), around(/```ts\n(.*?)```/s.exec(section)[1]));
  return start(process.execPath, ["--import", "tsx", "recipe.mts"], {}, folder);
}

/** Gives the recipe an inbox with one message, and a model that does `model`. */
const withBot = (model, after) => (code) =>
  `
  import Database from "libsql";
  import { sqliteInbox } from "unpoll-webhooks/sqlite";
  import { events } from "unpoll-webhooks/testing";
  const inbox = sqliteInbox(new Database(":memory:"), { quietSeconds: 0.05 });
  await inbox.add(events.text("Hi", { data: { timestamp: "1" } }));
  const askModel = async () => { ${model} };
  const send = async (_to, text) => { console.log(text); ${after} };
  ${code}`;

test("the test of a whole bot passes", async () => {
  const child = run("docs/testing.md", "A whole bot");
  expect(await child.exited, child.stdout).toBe(0);
  expect(child.stdout).toMatch(/pass 1/);
});

test.each([
  ["Permanent errors", "throw new Refused()", "Sorry, I could not answer that."],
  ["Old messages after downtime", 'return "Hello"', "Sorry for the delay. Hello"],
])("%s", async (heading, model, reply) => {
  const child = run("docs/slow-agents.md", heading, withBot(model, "process.exit()"));
  await child.exited;
  expect(child.stdout, child.stderr).toBe(`${reply}\n`);
});

test("a function host works off its messages, and then lets the process end", async () => {
  const around = (code) => `${withBot('return "Hello"', "")(code)}\nawait workOff();`;
  const child = run("docs/slow-agents.md", "Function hosts", around);
  expect([await child.exited, child.stdout]).toEqual([0, "Hello\n"]);
});

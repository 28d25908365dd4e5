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

test.each(["One turn", "A whole bot"])("the test under %s passes", async (heading) => {
  const child = run("docs/testing.md", heading);
  expect(await child.exited, child.stdout).toBe(0);
  expect(child.stdout).toMatch(/pass 1/);
});

test("the test of a whole bot ends at its handler's first error, and shows it", async () => {
  const fault = 'console.log("Handler ran"); throw new Error("The model has no key");';
  const child = run("docs/testing.md", "A whole bot", (code) =>
    code.replace("await fetch(", `${fault} $&`),
  );
  expect(await child.exited).toBe(1);
  expect(child.stdout).toMatch(/fail 1.*The model has no key|The model has no key.*fail 1/s);
  expect(child.stdout.match(/Handler ran/g)).toHaveLength(1);
});

test.each([
  ["Retries", "throw new Refused()", "Sorry, I could not answer that."],
  ["Old messages after downtime", 'return "Hello"', "Sorry for the delay. Hello"],
])("%s", async (heading, model, reply) => {
  const child = run("docs/inbox.md", heading, withBot(model, "process.exit()"));
  await child.exited;
  expect(child.stdout, child.stderr).toBe(`${reply}\n`);
});

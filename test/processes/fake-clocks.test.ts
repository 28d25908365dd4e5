import { expect, test } from "vitest";
import { start } from "../support/processes.ts";

test.each(["node:test", "Sinon"])(
  "answers under %s's fake timers, and after them",
  async (name) => {
    const child = start(process.execPath, ["processes/fixtures/fake-clock.mjs", name]);
    await child.exited;
    expect(child.stdout, child.stderr).toBe(`${Array(15).fill(200)}\n`);
  },
);

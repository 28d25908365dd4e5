import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createInterface, type Interface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const secret: string = randomUUID();

export interface RunningExample {
  url: string;
  /** What it prints after its address. */
  lines: Interface;
  kill(signal: NodeJS.Signals): Promise<unknown>;
}

export async function startExample(
  name: string,
  env: object = {},
  cwd?: string,
): Promise<RunningExample> {
  const file = fileURLToPath(new URL(`../${name}.ts`, import.meta.url));
  const child = spawn(process.execPath, [...process.execArgv, file], {
    cwd,
    env: { ...process.env, PORT: "0", UNPOLL_WEBHOOK_SECRET: secret, ...env },
  });
  const [errors, closed] = [text(child.stderr), once(child, "close")];
  const lines = createInterface({ input: child.stdout });
  const [greeting] = await Promise.race([once(lines, "line"), closed]);
  const url = /http:\S+/.exec(String(greeting))?.[0];
  if (!url) throw new Error(`The ${name} example did not start:\n${await errors}`);
  function kill(signal: NodeJS.Signals): Promise<unknown> {
    child.kill(signal);
    return closed;
  }
  return { url, lines, kill };
}

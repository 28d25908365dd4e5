import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot, scratchFolder, start } from "../support/processes.ts";

export const startCommand = (args, env, cwd) =>
  start(process.execPath, [fromRoot("dist/cli.mjs"), ...args], env, cwd);

export async function run(args, { input = "", env, cwd } = {}) {
  const command = startCommand(args, env, cwd);
  command.child.stdin.on("error", () => {}).end(input);
  const status = await command.exited;
  const { stdout, stderr } = command;
  return {
    status,
    stdout,
    stderr,
    objects: () =>
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

export function saved(content, name = "file") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

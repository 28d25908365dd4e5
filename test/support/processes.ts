import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { SECRET } from "./http.ts";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "unpoll-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Whether tests that need something optional can run. In CI, nothing is optional. */
export function available(found, name, howToGet) {
  if (found) return true;
  if (process.env.CI) throw new Error(`${name} is missing: ${howToGet}`);
  process.stderr.write(`Skipping the tests that need ${name}. To run them: ${howToGet}\n`);
  return false;
}

export const isInstalled = (program, flag = "--version") => spawnSync(program, [flag]).status === 0;

/** Starts a process and collects its output. The caller stops it. */
export function launch(program, args, options = {}) {
  const child = spawn(program, args, options);
  const handle = {
    child,
    stdout: "",
    stderr: "",
    exited: new Promise((resolve) => child.on("close", resolve)),
    stop: (signal = "SIGKILL") => {
      child.kill(signal);
      return handle.exited;
    },
    // Not vi.waitFor: the benchmark starts its databases through this too.
    async printed(pattern) {
      const output = () => handle.stdout + handle.stderr;
      for (const deadline = Date.now() + 40_000; Date.now() < deadline; await sleep(10)) {
        const match = output().match(pattern);
        if (match) return match[0];
        if (child.stdout.closed && child.stderr.closed) break;
      }
      throw new Error(`${program} has not printed ${pattern}:\n${output()}`);
    },
    url: () => handle.printed(/http:\/\/127\.0\.0\.1:\d+\S*/),
  };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      handle[stream] += text;
    });
  }
  return handle;
}

/** Starts a process that has the test secret, and is killed when the test ends. */
export function start(program, args, env = {}, cwd = fromRoot("test")) {
  const handle = launch(program, args, {
    cwd,
    env: { ...process.env, PORT: "0", UNPOLL_WEBHOOK_SECRET: SECRET, ...env },
  });
  onTestFinished(() => handle.stop());
  return handle;
}

export const startScript = (path, env) =>
  start(process.execPath, ["--import", "tsx", fromRoot(path)], env);

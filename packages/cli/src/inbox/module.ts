import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { CommandError } from "../command.ts";
import { type Call, CLOSE_GRACE_MS, type Envelope, type Link, type Result } from "./protocol.ts";

const HOST = fileURLToPath(new URL("inbox-host.mjs", import.meta.url));

/**
 * The inbox that a module exports. The module runs in another process, because only there can all
 * that it prints be kept off standard output, and a blocked call be timed out.
 */
export function moduleLink(path: string): Link {
  const host = fork(HOST, { stdio: ["ignore", 2, 2, "ipc"], serialization: "advanced" });
  const exited = once(host, "exit");
  const awaited = new Map<number, (result: Result) => void>();
  let lastId = 0;
  let ending: Result | undefined;

  function endAll(result: Result): void {
    ending ??= result;
    for (const settle of awaited.values()) settle(ending);
  }

  host.on("message", (message: Envelope | null) => {
    if (!message?.unpollResult) return;
    if (message.callId === undefined) endAll(message.unpollResult);
    else awaited.get(message.callId)?.(message.unpollResult);
  });
  host.on("close", (code, signal) => {
    const problem = `MODULE ended its own process (${signal ?? `exit code ${code}`}).`;
    endAll({ problem, exitCode: 1 });
  });

  async function send(unpollCall: Call): Promise<unknown> {
    const callId = ++lastId;
    const result =
      ending ??
      (await new Promise<Result>((settle) => {
        awaited.set(callId, settle);
        // A send fails only if the process has ended, which is reported above.
        host.send({ unpollCall, callId } satisfies Envelope, () => {});
      }));
    awaited.delete(callId);
    if ("value" in result) return result.value;
    throw new CommandError(result.problem, result.exitCode);
  }

  return {
    open: () => send({ load: pathToFileURL(path).href }),
    call: (method, argument) => send({ method, argument }),
    async close() {
      if (host.connected) host.disconnect();
      await Promise.race([exited, sleep(CLOSE_GRACE_MS)]);
      host.kill("SIGKILL");
    },
  };
}

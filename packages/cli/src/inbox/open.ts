import { fork } from "node:child_process";
import { once } from "node:events";
import { stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { INBOX_COMMAND_VARIABLE } from "@unpoll-webhooks/core";
import { CommandError } from "../command.ts";
import type { Call, Envelope, ManagedInbox } from "./protocol.ts";

const HOST = fileURLToPath(new URL("inbox-host.mjs", import.meta.url));
const EXIT_GRACE_MS = 1000;

/**
 * Lends `use` the inbox that a module exports. The module runs in another process, because only
 * there can all that it prints be kept off standard output, and a blocked call be timed out.
 */
export async function withInbox<Value>(
  path: string,
  timeoutMs: number,
  use: (inbox: ManagedInbox) => Promise<Value>,
): Promise<Value> {
  const found = await stat(path).catch(({ code }) => {
    throw new CommandError(`cannot read MODULE (${code}). Give its path, with the extension.`);
  });
  if (!found.isFile()) throw new CommandError("MODULE is not a file. Give the file's own path.");
  const host = fork(HOST, {
    env: { ...process.env, [INBOX_COMMAND_VARIABLE]: "1" },
    stdio: ["ignore", 2, 2, "ipc"],
    serialization: "advanced",
  });
  const exited = once(host, "exit");
  let settle: (value: unknown) => void;
  // Ends the whole command, whichever call is open.
  let fail: (error: Error) => void;
  const failed = new Promise<never>((_resolve, reject) => {
    fail = reject;
  });

  host.on("message", (message: Envelope | null) => {
    const result = message?.unpollResult;
    if (!result) return;
    if ("value" in result) settle(result.value);
    else fail(new CommandError(result.problem, result.exitCode));
  });
  host.on("close", (code, signal) => {
    fail(new CommandError(`MODULE ended its own process (${signal ?? `exit code ${code}`}).`, 1));
  });

  function call<Answer>(unpollCall: Call): Promise<Answer> {
    const what = "load" in unpollCall ? "loading MODULE" : `inbox.${unpollCall.method}()`;
    const late = `${what} took over ${timeoutMs / 1000} s. Check its database, or raise --timeout.`;
    const timer = setTimeout(() => fail(new CommandError(late, 1)), timeoutMs);
    return new Promise((resolve) => {
      settle = (value) => {
        clearTimeout(timer);
        resolve(value as Answer);
      };
      // A send fails only if the process has ended, which is reported above.
      host.send({ unpollCall } satisfies Envelope, () => {});
    });
  }

  const inbox: ManagedInbox = {
    stats: () => call({ method: "stats" }),
    failed: (argument) => call({ method: "failed", argument }),
    retry: (argument) => call({ method: "retry", argument }),
    discard: (argument) => call({ method: "discard", argument }),
  };
  try {
    const loaded = call({ load: pathToFileURL(path).href });
    return await Promise.race([loaded.then(() => use(inbox)), failed]);
  } finally {
    if (host.connected) host.disconnect();
    await Promise.race([exited, sleep(EXIT_GRACE_MS)]);
    host.kill("SIGKILL");
  }
}

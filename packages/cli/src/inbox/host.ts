// Runs in a process of its own: it loads the user's module, and makes the command's calls on it.
import type { Inbox } from "@unpoll-webhooks/inbox";
import { failureLine, OWN_FILE } from "./error-line.ts";
import type { Call, Envelope, Method, Result } from "./protocol.ts";

type Exports = { inbox?: unknown; default?: { inbox?: unknown } };

let inbox: Partial<Inbox> | undefined;

async function load(url: string): Promise<Result> {
  const exported: Exports = await import(url);
  // Node cannot always see a CommonJS export by name, but has them all under `default`.
  inbox = (await (exported.inbox ?? exported.default?.inbox)) as typeof inbox;
  if (inbox !== undefined) return { value: undefined };
  return { problem: `MODULE has no export named "inbox". ${OWN_FILE}`, exitCode: 2 };
}

async function invoke(method: Method, argument: unknown): Promise<Result> {
  if (typeof inbox?.[method] === "function") {
    return { value: await inbox[method](argument as never) };
  }
  return {
    problem: `MODULE's "inbox" has no ${method}(). Export what sqliteInbox or postgresInbox returns.`,
    exitCode: 2,
  };
}

const failure =
  (what: string) =>
  (error: unknown): Result => ({ problem: failureLine(what, error), exitCode: 1 });

function perform(call: Call): Promise<Result> {
  if ("load" in call) return load(call.load).catch(failure("MODULE failed to load"));
  return invoke(call.method, call.argument).catch(failure(`inbox.${call.method}() failed`));
}

function answer(unpollResult: Result, callId?: number): void {
  // Once the command has gone, there is nobody to tell.
  process.send?.({ unpollResult, callId } satisfies Envelope, () => {});
}

process.on("message", async ({ unpollCall, callId }: Envelope) => {
  if (unpollCall) answer(await perform(unpollCall), callId);
});
process.on("uncaughtException", (error) => answer(failure("MODULE crashed")(error)));
process.on("disconnect", async () => {
  try {
    // This is what takes erased content out of SQLite's WAL.
    await inbox?.close?.();
  } finally {
    process.exit();
  }
});

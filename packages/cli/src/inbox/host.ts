// Runs in a process of its own: it loads the user's module, and makes the command's calls on it.
import { errorLine } from "./error-line.ts";
import type { Call, Envelope, ManagedInbox, Result } from "./protocol.ts";

type Exports = { inbox?: unknown; default?: { inbox?: unknown } };

const METHODS = ["stats", "failed", "retry", "discard"] as const;
const OWN_FILE = "Export the inbox from a file that starts no server or worker.";

let inbox: ManagedInbox;

async function load(url: string): Promise<Result> {
  const exported: Exports = await import(url);
  // Node cannot always see a CommonJS export by name, but has them all under `default`.
  const found = await (exported.inbox ?? exported.default?.inbox);
  if (found === undefined) {
    return { problem: `MODULE has no export named "inbox". ${OWN_FILE}`, exitCode: 2 };
  }
  inbox = found as ManagedInbox;
  const missing = METHODS.find((method) => typeof inbox?.[method] !== "function");
  if (!missing) return { value: undefined };
  return {
    problem: `MODULE's "inbox" has no ${missing}(). Export what sqliteInbox or postgresInbox returns.`,
    exitCode: 2,
  };
}

async function perform(call: Call): Promise<Result> {
  if ("load" in call)
    return load(call.load).catch((error) => failure("MODULE failed to load", error));
  try {
    return { value: await inbox[call.method](call.argument as never) };
  } catch (error) {
    return failure(`inbox.${call.method}() failed`, error);
  }
}

function failure(what: string, error: unknown): Result {
  const cause = errorLine(error);
  return { problem: `${what}: ${cause}. ${adviceFor(cause)}`.trim(), exitCode: 1 };
}

function adviceFor(cause: string): string {
  if (/EADDRINUSE|UNPOLL_WEBHOOK_SECRET/.test(cause)) return OWN_FILE;
  if (/extension "\.([cm]?ts|[jt]sx)"|TYPESCRIPT/.test(cause)) {
    return "Name the compiled file, or set NODE_OPTIONS=--import=tsx.";
  }
  if (cause.startsWith("ERR_UNKNOWN_FILE_EXTENSION")) {
    return "Give the JavaScript file that opens the database and exports the inbox.";
  }
  return cause.startsWith("SyntaxError") ? "Run it with node to see where." : "";
}

function answer(unpollResult: Result): void {
  // Once the command has gone, there is nobody to tell.
  process.send?.({ unpollResult } satisfies Envelope, () => {});
}

process.on("message", async ({ unpollCall }: Envelope) => {
  if (unpollCall) answer(await perform(unpollCall));
});
process.on("uncaughtException", (error) => answer(failure("MODULE crashed", error)));
process.on("disconnect", () => process.exit());

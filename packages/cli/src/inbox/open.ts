import { INBOX_COMMAND_VARIABLE, within } from "@unpoll-webhooks/core";
import { CommandError, timeoutMs } from "../command.ts";
import { databaseLink } from "./database.ts";
import { moduleLink } from "./module.ts";
import { type ManagedInbox, METHODS, type Method } from "./protocol.ts";
import type { Request } from "./request.ts";
import { findTarget } from "./target.ts";

/** Lends `use` the inbox that a request names, with a time limit on each call. */
export async function withInbox<Value>(
  request: Request,
  use: (inbox: ManagedInbox) => Promise<Value>,
): Promise<Value> {
  const limitMs = timeoutMs(request.timeout);
  const target = await findTarget(request.target as string, request);
  process.env[INBOX_COMMAND_VARIABLE] = "1";
  const link =
    target.kind === "module" ? moduleLink(target.place) : await databaseLink(target, request);

  function inTime(what: string, result: Promise<unknown>): unknown {
    const late = `${what} took over ${limitMs / 1000} s. Check its database, or raise --timeout.`;
    return within(limitMs, result, () => new CommandError(late, 1));
  }

  function call(method: Method, argument: unknown): unknown {
    const result = link.call(method, argument);
    // A large agent takes minutes, in many writes that each have the inbox's own time limit.
    if (method === "erase" && request.timeout === undefined) return result;
    return inTime(`inbox.${method}()`, result);
  }

  const methods = METHODS.map((method) => [method, (argument: unknown) => call(method, argument)]);
  try {
    await inTime("opening the inbox", link.open());
    return await use(Object.fromEntries(methods));
  } finally {
    await link.close();
  }
}

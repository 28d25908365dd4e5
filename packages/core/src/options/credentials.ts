import { refusal, type UnpollError } from "../base/errors.ts";
import { assertFunction, misuse } from "../base/misuse.ts";
import { within } from "../base/time.ts";
import { isRecord, isUuid } from "../base/values.ts";
import type { Credentials } from "../verify/body.ts";
import { keysOf, resolveKeys } from "../verify/keys.ts";
import { resolveAgentId } from "../verify/limits.ts";
import type { Agent, UnpollOptions } from "./types.ts";

/** Fixed credentials, or a way to look them up for a request. */
export type CredentialSource<Request, Context> =
  Credentials | ((request: Request, context: Context) => Promise<Credentials>);

const LOOKUP_TIMEOUT_MS = 5000;

export function resolveCredentials<Request, Context>(
  options: UnpollOptions<Request, Context>,
): CredentialSource<Request, Context> {
  if ("resolveAgent" in options) {
    assertFunction(options.resolveAgent, "resolveAgent");
    if ("secret" in options || "agentId" in options) {
      throw misuse("resolveAgent replaces secret and agentId. Remove them, or it.");
    }
    return lookup(options.resolveAgent, fromAgent);
  }
  const agentId = resolveAgentId(options);
  return typeof options.secret === "function"
    ? lookup(options.secret, (found) => fromSecret(found, agentId))
    : { keys: resolveKeys(options), agentId };
}

function lookup<Request, Context>(
  find: (request: Request, context: Context) => unknown,
  interpret: (found: unknown) => Credentials,
): CredentialSource<Request, Context> {
  return async (request, context) => {
    let found: unknown;
    try {
      found = await within(LOOKUP_TIMEOUT_MS, find(request, context));
    } catch (cause) {
      throw refusal("secret_unavailable", { cause });
    }
    return interpret(found);
  };
}

function fromSecret(found: unknown, agentId: string | undefined): Credentials {
  const keys = keysOf(found);
  if (keys) return { keys, agentId };
  throw unusable("The secret function must yield a non-empty string or Uint8Array, or a list.");
}

function fromAgent(found: unknown): Credentials {
  if (found === undefined || found === null) throw refusal("unknown_endpoint");
  const { secret, agentId } = isRecord(found) ? found : ({} as Partial<Agent>);
  const keys = keysOf(secret);
  if (keys && isUuid(agentId)) return { keys, agentId };
  throw unusable("resolveAgent must yield a non-empty secret and a UUID agentId, or nothing.");
}

function unusable(message: string): UnpollError {
  return refusal("secret_unavailable", { message });
}

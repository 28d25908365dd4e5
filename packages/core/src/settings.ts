import {
  agentLookup,
  type CredentialSource,
  fixedCredentials,
  type Keys,
  keysOf,
  SECRET_VARIABLE,
  secretLookup,
} from "./credentials.ts";
import {
  assertFunction,
  misuse,
  optionalFunction,
  positiveInteger,
  positiveNumber,
} from "./option-checks.ts";
import type { CheckOptions, UnpollOptions, WebhookArguments } from "./options.ts";
import { isBytes, isRecord, isUuid } from "./values.ts";

export const CHECK_OPTIONS: readonly string[] = [
  "secret",
  "agentId",
  "toleranceSeconds",
  "maxBodyBytes",
  "now",
];

export interface Limits {
  toleranceSeconds: number;
  maxBodyBytes: number;
  now: () => number;
}

/** Looks `Date.now` up on each call, so that a test's fake clock applies. */
export const systemClock = (): number => Date.now();

export function resolveLimits(options: CheckOptions): Limits {
  return {
    toleranceSeconds: positiveNumber(options.toleranceSeconds, "toleranceSeconds") ?? 300,
    maxBodyBytes: positiveInteger(options.maxBodyBytes, "maxBodyBytes") ?? 1024 * 1024,
    now: optionalFunction(options.now, "now") ?? systemClock,
  };
}

// From here on, `in` tells an option left out from one whose variable is unset, which must throw.

export function resolveKeys(options: { secret?: unknown }): Keys {
  const given = "secret" in options;
  const keys = keysOf(given ? options.secret : process.env[SECRET_VARIABLE]);
  if (keys) return keys;
  throw misuse(
    given
      ? "secret must be a non-empty string or Uint8Array, or a list with one. If it comes from an environment variable, check that it is set."
      : `no secret. Pass the secret option or set ${SECRET_VARIABLE}.`,
  );
}

export function resolveAgentId(options: CheckOptions): string | undefined {
  if (!("agentId" in options) || isUuid(options.agentId)) return options.agentId;
  throw misuse("agentId must be a UUID. To accept any agent, leave the option out.");
}

export function resolveCredentials<Request, Context>(
  options: UnpollOptions<Request, Context>,
): CredentialSource<Request, Context> {
  if ("resolveAgent" in options) {
    assertFunction(options.resolveAgent, "resolveAgent");
    if ("secret" in options || "agentId" in options) {
      throw misuse("resolveAgent replaces secret and agentId. Remove them, or it.");
    }
    return agentLookup(options.resolveAgent);
  }
  const agentId = resolveAgentId(options);
  return typeof options.secret === "function"
    ? secretLookup(options.secret, agentId)
    : fixedCredentials({ keys: resolveKeys(options), agentId });
}

export function optionsFrom<Request>(args: WebhookArguments<Request>): UnpollOptions<Request> {
  if (args.length === 0) return {};
  if (args.length > 1) {
    throw misuse(
      "call unpollWebhook with one argument, a secret or options, and mount its result.",
    );
  }
  const [first] = args;
  return (isRecord(first) && !isBytes(first) ? first : { secret: first }) as UnpollOptions<Request>;
}

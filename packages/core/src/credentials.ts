import { call } from "./call.ts";
import { UnpollError } from "./errors.ts";
import { isBytes, isRecord, isUuid, type MaybePromise } from "./values.ts";

/** A secret, or several while one is being rotated. Unset entries of a list are skipped. */
export type Secret = string | Uint8Array | readonly (string | Uint8Array | undefined | null)[];

/** Yields a secret that is known only at run time. It is called for each request. */
export type SecretFunction = () => MaybePromise<Secret | undefined>;

/** The agent that one endpoint serves. */
export interface Agent {
  /** That endpoint's webhook secret. */
  secret: Secret;
  /** The agent's UUID. Events of other agents are refused. */
  agentId: string;
}

export type Keys = readonly Uint8Array[];

export interface Credentials {
  keys: Keys;
  agentId: string | undefined;
}

export type CredentialSource<Request, Context> = (
  request: Request,
  context: Context,
  done: (credentials: Credentials | UnpollError) => void,
) => void;

export const SECRET_VARIABLE = "UNPOLL_WEBHOOK_SECRET";
const LOOKUP_TIMEOUT_MS = 5000;

// verifyWebhook and secret functions give the same string time after time.
let latest: { secret: string; keys: Keys | undefined } | undefined;

/** The HMAC keys in a secret, or nothing if it has none or holds something else. */
export function keysOf(secret: unknown): Keys | undefined {
  if (typeof secret !== "string") return encode(secret);
  if (latest?.secret !== secret) latest = { secret, keys: encode(secret) };
  return latest.keys;
}

function encode(secret: unknown): Keys | undefined {
  const keys: Uint8Array[] = [];
  for (const entry of Array.isArray(secret) ? secret : [secret]) {
    const value: unknown = entry ?? "";
    if (typeof value !== "string" && !isBytes(value)) return undefined;
    // Bytes are copied, so that a caller who wipes them later does not leave a key of zeros.
    const key = Buffer.from(typeof value === "string" ? value.trim() : value);
    if (key.length > 0) keys.push(key);
  }
  return keys.length > 0 ? keys : undefined;
}

export function fixedCredentials(credentials: Credentials): CredentialSource<unknown, unknown> {
  return (_request, _context, done) => done(credentials);
}

export function secretLookup(
  secret: SecretFunction,
  agentId: string | undefined,
): CredentialSource<unknown, unknown> {
  return lookup(
    () => secret(),
    (found) => {
      const keys = keysOf(found);
      return keys
        ? { keys, agentId }
        : unusable("The secret function must yield a non-empty string or Uint8Array, or a list.");
    },
  );
}

export function agentLookup<Request, Context>(
  resolveAgent: (request: Request, context: Context) => unknown,
): CredentialSource<Request, Context> {
  return lookup(resolveAgent, (found) => {
    if (found === undefined || found === null) return new UnpollError("unknown_endpoint");
    const { secret, agentId } = isRecord(found) ? found : ({} as Partial<Agent>);
    const keys = keysOf(secret);
    return keys && isUuid(agentId)
      ? { keys, agentId }
      : unusable("resolveAgent must yield a non-empty secret and a UUID agentId, or nothing.");
  });
}

function lookup<Request, Context>(
  find: (request: Request, context: Context) => unknown,
  interpret: (found: unknown) => Credentials | UnpollError,
): CredentialSource<Request, Context> {
  return (request, context, done) =>
    call(() => find(request, context), {
      timeoutMs: LOOKUP_TIMEOUT_MS,
      done: (found) => done(interpret(found)),
      failed: (cause) => done(new UnpollError("secret_unavailable", { cause })),
    });
}

function unusable(message: string): UnpollError {
  return new UnpollError("secret_unavailable", { message });
}

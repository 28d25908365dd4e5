import { misuse } from "../base/misuse.ts";
import { isBytes } from "../base/values.ts";

/** A secret, or several while one is being rotated. Unset entries of a list are skipped. */
export type Secret = string | Uint8Array | readonly (string | Uint8Array | undefined | null)[];

export type Keys = readonly Uint8Array[];

export const SECRET_VARIABLE = "UNPOLL_WEBHOOK_SECRET";

/** The HMAC keys in a secret, or nothing if it has none or holds something else. */
export function keysOf(secret: unknown): Keys | undefined {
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

export function resolveKeys(options: { secret?: unknown }): Keys {
  // `in` tells an option left out from one whose variable is unset, which must throw.
  const given = "secret" in options;
  const keys = keysOf(given ? options.secret : process.env[SECRET_VARIABLE]);
  if (keys) return keys;
  throw misuse(
    given
      ? "secret must be a non-empty string or Uint8Array, or a list with one. If it comes from an environment variable, check that it is set."
      : `no secret. Pass the secret option or set ${SECRET_VARIABLE}.`,
  );
}

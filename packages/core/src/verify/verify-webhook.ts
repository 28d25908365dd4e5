import { UnpollError } from "../base/errors.ts";
import { assertKnownKeys, misuse } from "../base/misuse.ts";
import { isBytes, isRecord } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";
import { validateEvent } from "../events/validate.ts";
import { checkIds, parseSigned } from "./body.ts";
import { resolveKeys, type Secret } from "./keys.ts";
import { CHECK_OPTIONS, type CheckOptions, resolveAgentId, resolveLimits } from "./limits.ts";
import { checkHeaders, type HeaderReader, headerText } from "./signature.ts";

export interface VerifyOptions extends CheckOptions {
  /** The body exactly as received: never one that was parsed and serialised again. */
  body: Uint8Array | ArrayBuffer | string;
  /** A `Headers`, or an object with names in any letter case. */
  headers:
    | { get(name: string): string | null | undefined }
    | Readonly<Record<string, string | number | readonly string[] | undefined>>;
  /** The endpoint's secret. By default, `UNPOLL_WEBHOOK_SECRET`. Passing `undefined` throws. */
  secret?: Secret | undefined;
}

const VERIFY_OPTIONS = ["body", "headers", ...CHECK_OPTIONS];

/**
 * Verifies one delivery without a framework. It does not suppress duplicates.
 * @throws {UnpollError} when the delivery is refused
 *
 * @example
 * const event = verifyWebhook({ body: await request.arrayBuffer(), headers: request.headers });
 */
export function verifyWebhook(options: VerifyOptions): UnpollEvent {
  assertKnownKeys(options, VERIFY_OPTIONS, "option");
  const { now, toleranceSeconds, maxBodyBytes } = resolveLimits(options);
  const [keys, agentId] = [resolveKeys(options), resolveAgentId(options)];
  const headers = headerReader(options.headers);

  try {
    const signing = checkHeaders(headers, now(), toleranceSeconds);
    const body = exactBody(options.body);
    const event = validateEvent(parseSigned(body, headers, signing, keys, maxBodyBytes));
    checkIds(event, headers, agentId);
    return event;
  } catch (error) {
    // Refusals are made without a stack, and the caller needs one.
    if (error instanceof UnpollError) Error.captureStackTrace(error, verifyWebhook);
    throw error;
  }
}

function exactBody(body: unknown): Uint8Array | string {
  if (typeof body === "string" || isBytes(body)) return body;
  if (Object.prototype.toString.call(body) === "[object ArrayBuffer]") {
    return new Uint8Array(body as ArrayBuffer);
  }
  throw new UnpollError("raw_body_unavailable", {
    message: "body must be the bytes or string as received. Pass it before anything parses it.",
  });
}

function headerReader(headers: unknown): HeaderReader {
  if (!isRecord(headers)) throw misuse("headers must be a Headers or an object of headers.");
  const { get } = headers;
  if (typeof get === "function") return { header: (name) => headerText(get.call(headers, name)) };
  return { header: (name) => headerText(headers[name] ?? findInAnyCase(headers, name)) };
}

function findInAnyCase(headers: Record<string, unknown>, name: string): unknown {
  const key = Object.keys(headers).find(
    (k) => k.length === name.length && k.toLowerCase() === name,
  );
  return key && headers[key];
}

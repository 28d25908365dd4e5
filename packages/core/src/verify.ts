import type { Credentials, Secret } from "./credentials.ts";
import { UnpollError } from "./errors.ts";
import type { UnpollEvent } from "./events/types.ts";
import { validateEvent } from "./events/validate.ts";
import { assertKnownKeys, misuse } from "./option-checks.ts";
import type { CheckOptions } from "./options.ts";
import { CHECK_OPTIONS, resolveAgentId, resolveKeys, resolveLimits } from "./settings.ts";
import {
  EVENT_ID_HEADER,
  type HeaderReader,
  headerText,
  isSignedBy,
  readSigning,
  type Signing,
} from "./signature.ts";
import { isBytes, isRecord, sameId } from "./values.ts";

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
const utf8 = new TextDecoder();

/**
 * Verifies one delivery without a framework. It does not suppress duplicates.
 * @throws {UnpollError} when the delivery is refused
 */
export function verifyWebhook(options: VerifyOptions): UnpollEvent {
  assertKnownKeys(options, VERIFY_OPTIONS, "option");
  const { now, toleranceSeconds, maxBodyBytes } = resolveLimits(options);
  const credentials = { keys: resolveKeys(options), agentId: resolveAgentId(options) };
  const headers = headerReader(options.headers);

  const signing = readSigning(headers, now(), toleranceSeconds);
  if (signing instanceof UnpollError) throw signing;
  const event = openBody(exactBody(options.body), headers, signing, credentials, maxBodyBytes);
  if (event instanceof UnpollError) throw event;
  return event;
}

/** Every check that needs the body. Nothing is parsed until the signature holds. */
export function openBody(
  body: Uint8Array | string,
  headers: HeaderReader,
  signing: Signing,
  { keys, agentId }: Credentials,
  maxBodyBytes: number,
): UnpollEvent | UnpollError {
  const length = Buffer.byteLength(body);
  if (length > maxBodyBytes) return new UnpollError("body_too_large");
  if (!isSignedBy(keys, signing, body)) {
    // HTTP holds a body to its declared length, so one of another length was rebuilt on our side.
    const wasRebuilt = length !== Number(headers.header("content-length") || length);
    return new UnpollError(wasRebuilt ? "raw_body_unavailable" : "signature_mismatch");
  }

  let parsed: unknown;
  try {
    parsed = parseJson(body);
  } catch {
    // The parser's error quotes the body, so it is dropped.
    return new UnpollError("invalid_json");
  }
  const event = validateEvent(parsed);
  if (event instanceof UnpollError) return event;

  if (agentId !== undefined && !sameId(agentId, event.agent_id)) {
    return new UnpollError("agent_mismatch");
  }
  const statedId = headers.header(EVENT_ID_HEADER);
  if (statedId !== "" && !sameId(statedId, event.id)) return new UnpollError("event_id_mismatch");
  return event;
}

export function parseJson(body: Uint8Array | string): unknown {
  return JSON.parse(typeof body === "string" ? body : utf8.decode(body));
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

import { refusal } from "../base/errors.ts";
import { sameId } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";
import { validateEvent } from "../events/validate.ts";
import type { Keys } from "./keys.ts";
import { explainMismatch } from "./mismatch.ts";
import { EVENT_ID_HEADER, type HeaderReader, isSignedBy, type Signing } from "./signature.ts";

export interface Credentials {
  keys: Keys;
  agentId: string | undefined;
}

const utf8 = new TextDecoder();

/** Every check that needs the body. Nothing is parsed until the signature holds. */
export function verifyBody(
  body: Uint8Array | string,
  headers: HeaderReader,
  signing: Signing,
  { keys, agentId }: Credentials,
  maxBodyBytes: number,
): UnpollEvent {
  if (Buffer.byteLength(body) > maxBodyBytes) throw refusal("body_too_large");
  if (!isSignedBy(keys, signing, body)) throw explainMismatch(body, headers, signing, keys);

  let parsed: unknown;
  try {
    parsed = parseJson(body);
  } catch {
    // The parser's error quotes the body, so it is dropped.
    throw refusal("invalid_json");
  }
  const event = validateEvent(parsed);

  if (agentId !== undefined && !sameId(agentId, event.agent_id)) throw refusal("agent_mismatch");
  const statedId = headers.header(EVENT_ID_HEADER);
  if (statedId !== "" && !sameId(statedId, event.id)) throw refusal("event_id_mismatch");
  return event;
}

export function parseJson(body: Uint8Array | string): unknown {
  return JSON.parse(typeof body === "string" ? body : utf8.decode(body));
}

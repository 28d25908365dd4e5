import { UnpollError } from "../base/errors.ts";
import { isRecord, isUuid } from "../base/values.ts";
import type { EventIds } from "../dedupe/dedupe.ts";
import type { InvalidEvent, UnpollEvent } from "../events/types.ts";
import { validateEvent } from "../events/validate.ts";
import { checkIds, parseJson } from "../verify/body.ts";
import type { HeaderReader } from "../verify/signature.ts";
import type { Reporter } from "./reporter.ts";

/** A signed body that the app will get. Without `ids` it cannot be deduplicated. */
export type Accepted =
  | { event: UnpollEvent; ids: EventIds }
  | { event: undefined; ids: EventIds | undefined; invalidEvent: InvalidEvent };

interface Signed {
  body: Uint8Array;
  parsed: unknown;
  headers: HeaderReader;
  /** The endpoint's agent, if it serves only one. */
  agentId: string | undefined;
}

/** Decides whether a signed body goes to the app, and tells `report` what is known of it. */
export function accept<Request, Context>(
  signed: Signed,
  takesInvalid: boolean,
  report: Reporter<Request, Context>,
): Accepted {
  let event: UnpollEvent;
  try {
    event = validateEvent(signed.parsed);
  } catch (error) {
    return acceptInvalid(signed, error, takesInvalid, report);
  }
  checkIds(event, signed.headers, signed.agentId);
  report.event = event;
  report.eventId = event.id;
  report.agentId = event.agent_id;
  return { event, ids: event };
}

function acceptInvalid<Request, Context>(
  { body, parsed, headers, agentId }: Signed,
  error: unknown,
  takesInvalid: boolean,
  report: Reporter<Request, Context>,
): Accepted {
  if (!isRecord(parsed)) throw error;
  const id = isUuid(parsed.id) ? parsed.id : undefined;
  const agent_id = isUuid(parsed.agent_id) ? parsed.agent_id : undefined;
  report.eventId = id;
  report.agentId ??= agent_id;

  // Another version is every event, not an odd one: it must stay refused until an upgrade.
  const isOdd = error instanceof UnpollError && error.code === "invalid_event";
  const cannotPassAgentCheck = agentId !== undefined && agent_id === undefined;
  if (!takesInvalid || !isOdd || cannotPassAgentCheck) throw error;
  checkIds({ id, agent_id }, headers, agentId);

  // Parsed again, because validation drops null fields as it goes.
  const invalidEvent = parseJson(body) as InvalidEvent;
  report.invalidEvent = invalidEvent;
  return { event: undefined, ids: id && agent_id ? { id, agent_id } : undefined, invalidEvent };
}

import { assertFunction, assertKnownKeys } from "../base/misuse.ts";
import { kindOf, mediaOf } from "../events/helpers.ts";
import type {
  ListedMessage,
  ListedStatus,
  MediaMessage,
  MessageReceivedEvent,
  MessageStatusEvent,
  UnpollEvent,
} from "../events/types.ts";
import { MESSAGE_TYPES, STATUSES } from "../events/validate.ts";
import type { Attempt } from "../options/types.ts";

/** The event that each of `routeEvents`' handlers gets. */
export type EventsByRoute = {
  [Data in ListedMessage as Data["type"]]: MessageReceivedEvent<Data>;
} & { [Status in ListedStatus]: MessageStatusEvent<Status> } & {
  /** Any image, audio, video, document or sticker. */
  media: MessageReceivedEvent<MediaMessage>;
  /** Any message, unlisted types included. */
  message: MessageReceivedEvent;
  /** A `delivered` or `read` receipt. */
  status: MessageStatusEvent<ListedStatus>;
  /** Anything that no other handler takes. */
  fallback: UnpollEvent;
};

export type EventHandlers<AttemptInfo = Attempt> = {
  [Route in keyof EventsByRoute]?: (event: EventsByRoute[Route], attempt: AttemptInfo) => unknown;
};

const ROUTES = [...MESSAGE_TYPES, ...STATUSES, "media", "message", "status", "fallback"];

/**
 * Makes an `onEvent` that calls the one most specific handler.
 * An event with no handler is acknowledged.
 *
 * @example
 * const onEvent = routeEvents({
 *   text: (event) => reply(event.data.from, event.data.text.body),
 *   read: (event) => markRead(event.data.id),
 * });
 */
export function routeEvents<AttemptInfo = Attempt>(
  handlers: EventHandlers<AttemptInfo>,
): (event: UnpollEvent, attempt: AttemptInfo) => unknown {
  assertKnownKeys(handlers, ROUTES, "routeEvents handler");
  for (const route of ROUTES) {
    // An undefined handler is most often a bad import, and would drop its events in silence.
    if (route in handlers) assertFunction(Reflect.get(handlers, route), `routeEvents' ${route}`);
  }
  return (event, attempt) => {
    const handler = pick(handlers, event) as EventHandlers<AttemptInfo>["fallback"];
    return handler?.call(handlers, event, attempt);
  };
}

function pick<AttemptInfo>(handlers: EventHandlers<AttemptInfo>, event: UnpollEvent): unknown {
  const kind = kindOf(event);
  const exact = kind === "unlisted" ? undefined : handlers[kind];
  if (exact) return exact;
  if (event.type === "message.received") {
    return (mediaOf(event) && handlers.media) ?? handlers.message ?? handlers.fallback;
  }
  return kind === "unlisted" ? handlers.fallback : (handlers.status ?? handlers.fallback);
}

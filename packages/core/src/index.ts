export type { Agent, Secret, SecretFunction } from "./credentials.ts";
export { type MemoryStoreOptions, memoryStore } from "./dedupe/memory-store.ts";
export type { ClaimResult, DedupeStore } from "./dedupe/store.ts";
export { describeError, type ErrorDescription } from "./describe-error.ts";
export { UnpollError, type UnpollErrorCode } from "./errors.ts";
export {
  type AnyMedia,
  byOccurrence,
  describeEvent,
  type EventDescription,
  type EventKind,
  mediaOf,
  occurredAt,
} from "./events/helpers.ts";
export { type EventHandlers, type EventsByRoute, routeEvents } from "./events/route.ts";
export type * from "./events/types.ts";
export type {
  Attempt,
  DedupeOptions,
  Drainable,
  ErrorInfo,
  HandlerOptions,
  Outcome,
  UnpollOptions,
} from "./options.ts";
export { type VerifyOptions, verifyWebhook } from "./verify.ts";

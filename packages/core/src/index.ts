export { UnpollError, type UnpollErrorCode } from "./base/errors.ts";
export type { DedupeOptions } from "./dedupe/dedupe.ts";
export { type MemoryStoreOptions, memoryStore } from "./dedupe/memory-store.ts";
export type { ClaimResult, DedupeStore } from "./dedupe/store.ts";
export {
  type AnyMedia,
  byOccurrence,
  describeEvent,
  type EventDescription,
  type EventKind,
  mediaOf,
  occurredAt,
} from "./events/helpers.ts";
export type * from "./events/types.ts";
export { describeError, type ErrorDescription } from "./logging/describe-error.ts";
export type {
  Agent,
  Attempt,
  Drainable,
  ErrorInfo,
  HandlerOptions,
  Outcome,
  RequestSecretFunction,
  SecretFunction,
  UnpollOptions,
} from "./options/types.ts";
export { type EventHandlers, type EventsByRoute, routeEvents } from "./pipeline/route.ts";
export type { Secret } from "./verify/keys.ts";
export { type VerifyOptions, verifyWebhook } from "./verify/verify-webhook.ts";

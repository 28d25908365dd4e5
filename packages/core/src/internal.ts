// What the other packages may use. Users get only index.ts.
export { ByteCollector } from "./base/byte-collector.ts";
export { refusal } from "./base/errors.ts";
export { Lease, type LeaseHolder } from "./base/lease.ts";
export * from "./base/misuse.ts";
export { notify } from "./base/notify.ts";
export { keepTrying, retryPauseMs } from "./base/retry.ts";
export { Tally } from "./base/tally.ts";
export { backgroundTimer, within } from "./base/time.ts";
export {
  ignore,
  isBytes,
  isRecord,
  isThenable,
  isUuid,
  type MaybePromise,
  printable,
  unicodeEscape,
} from "./base/values.ts";
export { storedAt } from "./events/helpers.ts";
export { VERSION, validateEvent } from "./events/validate.ts";
export * from "./index.ts";
export { concerning } from "./logging/describe-error.ts";
export { errorLogger, type Log, logToConsole } from "./logging/log.ts";
export { optionsFrom } from "./options/mount.ts";
export type { WebhookArguments } from "./options/types.ts";
export { bodyInTime } from "./pipeline/deliver.ts";
export { type Answer, isSuccess } from "./pipeline/endings.ts";
export { attachedEvent, type Exchange } from "./pipeline/exchange.ts";
export { createHandlerReceiver, createReceiver, type Receiver } from "./pipeline/receiver.ts";
export { parseJson } from "./verify/body.ts";
export { resolveKeys, SECRET_VARIABLE } from "./verify/keys.ts";
export {
  DELIVERY_ID_HEADER,
  EVENT_ID_HEADER,
  headerText,
  isWellFormed,
  SIGNATURE_HEADER,
  sign,
  TIMESTAMP_HEADER,
} from "./verify/signature.ts";

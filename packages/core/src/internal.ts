// What the other packages may use. Users get only index.ts.
export { ByteCollector } from "./base/byte-collector.ts";
export { refusal } from "./base/errors.ts";
export { assertKnownKeys, misuse, positiveInteger } from "./base/misuse.ts";
export { backgroundTimer } from "./base/time.ts";
export {
  ignore,
  isBytes,
  isRecord,
  isUuid,
  type MaybePromise,
  printable,
  unicodeEscape,
} from "./base/values.ts";
export { VERSION } from "./events/validate.ts";
export * from "./index.ts";
export { type Log, logToConsole } from "./logging/log.ts";
export { optionsFrom } from "./options/mount.ts";
export type { WebhookArguments } from "./options/types.ts";
export type { Answer } from "./pipeline/endings.ts";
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

// What the other packages may use. Users get only index.ts.
export type { Answer } from "./answers.ts";
export { inBatch } from "./batch.ts";
export { ByteCollector } from "./byte-collector.ts";
export { SECRET_VARIABLE } from "./credentials.ts";
export { VERSION } from "./events/validate.ts";
export { attachedEvent, type BodyResult, type Exchange, type Passage } from "./exchange.ts";
export * from "./index.ts";
export { type Log, logToConsole } from "./log.ts";
export { assertKnownKeys, misuse, positiveInteger } from "./option-checks.ts";
export type { WebhookArguments } from "./options.ts";
export { createHandlerReceiver, createReceiver, type Receiver } from "./receiver.ts";
export { optionsFrom, resolveKeys } from "./settings.ts";
export {
  DELIVERY_ID_HEADER,
  EVENT_ID_HEADER,
  headerText,
  isWellFormed,
  SIGNATURE_HEADER,
  sign,
  TIMESTAMP_HEADER,
  timestampOf,
} from "./signature.ts";
export { ignore, isBytes, isRecord, isUuid } from "./values.ts";
export { parseJson } from "./verify.ts";

export type { DisorderOptions } from "./disorder.ts";
export {
  buildAttempt,
  type EventBuilders,
  events,
  type Overrides,
  TEST_AGENT_ID,
} from "./events.ts";
export type { PostedReply, Refusal } from "./refusals.ts";
export {
  catchReplies,
  type NextReplyOptions,
  type ReplyCatcher,
  type ReplyCatcherOptions,
} from "./reply-catcher.ts";
export type { Reply } from "./reply-server.ts";
export {
  type AttemptRecord,
  createSender,
  type DeliveryRecord,
  type Sender,
  type SenderOptions,
} from "./sender.ts";
export { type Payload, type SignedDelivery, type SignOptions, signDelivery } from "./sign.ts";
export { buildTurn, type TestTurn, type TurnOverrides } from "./turn.ts";

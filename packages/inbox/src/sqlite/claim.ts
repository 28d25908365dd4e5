import { randomUUID } from "node:crypto";
import { type Claimed, type ClaimedTurn, claimedTurn, type Exchange } from "../storage.ts";
import { DUE, FROZEN_MESSAGES, NEXT_DUE, OLDEST_MESSAGES, RESUME_TURN, START_TURN } from "./sql.ts";
import type { Transaction } from "./transaction.ts";

type Message = { key: string; event: string; added_at: number };

export function claim(transaction: Transaction, exchange: Exchange): Claimed {
  const due = transaction.rows<{ key: string; turn_id: string | null }>(DUE, exchange);
  const turns = due.map(({ key, turn_id }) =>
    (turn_id === null ? startTurn : resumeTurn)(transaction, key, exchange),
  );
  const [next] =
    due.length < exchange.slots ? transaction.rows<{ ms: number }>(NEXT_DUE, exchange) : [];
  return { turns, nextDueMs: next?.ms };
}

function startTurn(
  transaction: Transaction,
  key: string,
  { maxMessages, leaseMs, claimId }: Exchange,
): ClaimedTurn {
  const messages = transaction.rows<Message>(OLDEST_MESSAGES, { key, maxMessages });
  const [next] = messages.splice(maxMessages);
  const rows = transaction.rows<ClaimedTurn>(START_TURN, {
    key,
    leaseMs,
    claimId,
    id: randomUUID(),
    keys: messages.map((message) => message.key),
    size: messages.length,
    nextAddedAt: next?.added_at ?? 0,
  });
  return withEvents(rows, messages);
}

function resumeTurn(
  transaction: Transaction,
  key: string,
  { leaseMs, claimId }: Exchange,
): ClaimedTurn {
  const rows = transaction.rows<ClaimedTurn>(RESUME_TURN, { key, leaseMs, claimId });
  return withEvents(rows, transaction.rows<Message>(FROZEN_MESSAGES, { key }));
}

function withEvents([row]: ClaimedTurn[], messages: Message[]): ClaimedTurn {
  const turn = claimedTurn(row as ClaimedTurn);
  turn.events = messages.map(({ event }) => event).join();
  return turn;
}

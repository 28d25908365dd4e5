import { randomUUID } from "node:crypto";
import { assertKnownKeys, misuse, UnpollError } from "@unpoll-webhooks/core";
import {
  decode,
  encode,
  type Journal,
  Memory,
  type StepRow,
  type Turn,
  type TurnContent,
} from "@unpoll-webhooks/inbox";
import { events, TEST_AGENT_ID, TEST_USER } from "./events.ts";

export type TurnOverrides<State> = Partial<
  Pick<Turn<State>, keyof TurnContent | "attempt" | "signal" | "state">
>;

export interface TestTurn<State = unknown> extends Turn<State> {
  /** What the next turn would get as `state`, if this attempt completed now. */
  readonly nextState: State | undefined;
  /**
   * The turn's next attempt, with the steps saved so far. This attempt can save no more.
   *
   * @example
   * await assert.rejects(answerTurn(turn));
   * await answerTurn(turn.nextAttempt());
   */
  nextAttempt(this: void): TestTurn<State>;
}

/** What the database would hold of a turn. */
interface Stored {
  /** As JSON, so that each attempt gets its own copy. */
  content: string;
  state: string | null;
  steps: Map<string, StepRow & { result: string | null }>;
}

const OVERRIDES = ["id", "agentId", "from", "messages", "attempt", "signal", "state"];

/**
 * A turn for calling a handler with no database. Its `step`, `once` and `setState` are the inbox's.
 *
 * @example
 * const turn = buildTurn<string[]>({ messages: [events.text("Hi")], state: [] });
 * await answerTurn(turn);
 * assert.deepEqual(turn.nextState, ["Hi", "Hello"]);
 */
export function buildTurn<State = unknown>(overrides: TurnOverrides<State> = {}): TestTurn<State> {
  assertKnownKeys(overrides, OVERRIDES, "buildTurn override");
  const stored = {
    content: JSON.stringify(contentOf(overrides)),
    state: storedState(overrides.state),
    steps: new Map(),
  };
  return startAttempt(stored, overrides.attempt ?? 1, overrides.signal);
}

function contentOf({
  id = randomUUID(),
  agentId,
  from,
  messages,
}: Partial<TurnContent>): TurnContent {
  messages ??= [
    events.text(undefined, {
      agent_id: agentId ?? TEST_AGENT_ID,
      data: { from: from ?? TEST_USER },
    }),
  ];
  const isList = Array.isArray(messages) && messages.length > 0;
  if (!isList || messages.some((message) => message?.type !== "message.received")) {
    throw misuse('messages must be a list of one or more messages, such as [events.text("Hi")].');
  }
  const [{ agent_id, data }] = messages;
  return { id, agentId: agentId ?? agent_id, from: from ?? data.from, messages };
}

function storedState(state: unknown): string | null {
  try {
    return state === undefined ? null : encode(state);
  } catch (error) {
    throw misuse(`buildTurn's state ${(error as Error).message}`);
  }
}

function startAttempt<State>(
  stored: Stored,
  attempt: number,
  given?: AbortSignal,
): TestTurn<State> {
  const { content, state, steps } = stored;
  const controller = new AbortController();
  const signal = given ? AbortSignal.any([given, controller.signal]) : controller.signal;
  let isLost = false;
  const journal: Journal = {
    read: async (name) => steps.get(name)?.result ?? null,
    async write({ does, name, isOnce, result }) {
      if (isLost) throw signal.reason;
      if (does === "undo") steps.delete(name);
      else steps.set(name, { name, isOnce, isDone: does === "save", result });
    },
    fail(error, unsureStep) {
      // The turn's next attempt is then an operator's retry, which runs that step again.
      if (unsureStep !== undefined) steps.delete(unsureStep);
      controller.abort(error);
    },
  };
  const memory = new Memory(state, [...steps.values()], journal, signal);
  return {
    ...({ ...JSON.parse(content), attempt, signal, ...memory.members() } as Turn<State>),
    get nextState() {
      return memory.state === null ? undefined : (decode(memory.state) as State);
    },
    nextAttempt() {
      isLost = true;
      controller.abort(new UnpollError("lease_lost"));
      return startAttempt(stored, attempt + 1);
    },
  };
}

import { refusal, UnpollError } from "../base/errors.ts";
import { within } from "../base/time.ts";
import type { MaybePromise } from "../base/values.ts";
import type { Mount } from "../options/mount.ts";
import type { Attempt } from "../options/types.ts";
import { parseSigned } from "../verify/body.ts";
import { checkHeaders } from "../verify/signature.ts";
import { accept } from "./accept.ts";
import { HttpAttempt } from "./attempt.ts";
import { answeredByApp, DUPLICATE, type Ending, failure, HANDLED } from "./endings.ts";
import type { Exchange } from "./exchange.ts";
import { Reporter } from "./reporter.ts";
import { type EarlierWork, Work } from "./work.ts";

/** Where a delivery that is passed on leaves its bytes and its work, for any later mount. */
const HANDOVER: unique symbol = Symbol.for("unpoll-webhooks.handover");
type Shared = { [HANDOVER]?: { body: Uint8Array; work: EarlierWork } };

const BODY_TIMEOUT_MS = 10_000;
const ANSWER_FAILED = "Writing the answer threw. Look at the hooks and middleware on this route.";

/** The one pipeline, from a request's headers to its answer. It never rejects. */
export async function deliver<Request, Context>(
  mount: Mount<Request, Context>,
  exchange: Exchange<Request, Context>,
): Promise<void> {
  const report = new Reporter(mount, exchange);
  const work = new Work(mount, report, exchange);
  let ending: Ending;

  try {
    const { maxBodyBytes, credentials: source, onEvent, onInvalidEvent } = mount;
    const signing = checkHeaders(
      exchange,
      mount.now(),
      mount.toleranceSeconds,
      mount.unsignedAdvice,
    );
    const { keys, agentId } =
      typeof source === "function" ? await source(exchange.request, exchange.context) : source;
    report.agentId = agentId;

    const declaredBytes = Number(exchange.header("content-length")) || 0;
    if (declaredBytes > maxBodyBytes) throw refusal("body_too_large");
    const shared: Shared = exchange.shared;
    const earlier = shared[HANDOVER];
    if (!earlier) await exchange.awaitTurn?.(declaredBytes);
    const body =
      earlier?.body ?? (await bodyInTime(exchange.readBody(maxBodyBytes, declaredBytes)));

    const parsed = parseSigned(body, exchange, signing, keys, maxBodyBytes);
    const accepted = accept({ body, parsed, headers: exchange, agentId }, !!onInvalidEvent, report);
    const run = <Body>(handler: Handler<Body, Request, Context>, given: Body): Promise<undefined> =>
      runHandler(handler, given, new HttpAttempt(exchange, signing, work));

    if (accepted.ids && !(await work.take(accepted.ids, earlier?.work))) {
      ending = DUPLICATE;
    } else if (accepted.event) {
      const { event } = accepted;
      const runEvent = (): Promise<undefined> => run(onEvent, event);
      work.start();
      if (exchange.pass) shared[HANDOVER] = { body, work };
      // The sender will retry what the app has refused, and a route's work could not be recorded.
      const sent = (work.isGuard && exchange.sentStatus) || 0;
      const status =
        sent >= 400 ? sent : await (exchange.pass?.(event, body, runEvent) ?? runEvent());
      ending =
        status === undefined ? HANDLED : answeredByApp(status, work.isGuard, exchange.method);
    } else {
      // Not passed on: the steps behind a mount count on a valid event.
      work.start();
      await run(onInvalidEvent, accepted.invalidEvent);
      ending = HANDLED;
    }
  } catch (cause) {
    const error =
      cause instanceof UnpollError ? cause : new UnpollError("receiver_failed", { cause });
    report.error(error);
    ending = failure(error);
  }

  await work.settle(ending.isDone);
  try {
    answer(exchange, ending, mount.forwardErrors);
  } catch (cause) {
    report.error(new UnpollError("handler_failed", { cause, message: ANSWER_FAILED }));
  }
  report.outcome(ending);
  work.close();
}

export function bodyInTime<Body>(body: MaybePromise<Body>): MaybePromise<Body> {
  return within(BODY_TIMEOUT_MS, body, bodyIsLate);
}

function bodyIsLate(): UnpollError {
  return refusal("request_aborted");
}

type Handler<Body, Request, Context> =
  ((body: Body, attempt: Attempt<Request, Context>) => unknown) | undefined;

async function runHandler<Body, Request, Context>(
  handler: Handler<Body, Request, Context>,
  body: Body,
  attempt: Attempt<Request, Context>,
): Promise<undefined> {
  try {
    await handler?.(body, attempt);
  } catch (cause) {
    throw new UnpollError("handler_failed", { cause });
  }
}

function answer<Request, Context>(
  exchange: Exchange<Request, Context>,
  { answer, error }: Ending,
  forwardErrors: boolean,
): void {
  if (forwardErrors && error?.code === "handler_failed") {
    try {
      // Hosts take a thrown `undefined` or "route" for something other than a failure.
      exchange.forward?.(error.cause instanceof Error ? error.cause : error);
    } catch (cause) {
      // No one else will answer.
      if (answer) exchange.answer(answer);
      throw cause;
    }
  } else if (answer) {
    exchange.answer(answer);
  }
}

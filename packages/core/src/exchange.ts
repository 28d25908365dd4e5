import type { Answer } from "./answers.ts";
import type { UnpollEvent } from "./events/types.ts";
import { misuse } from "./option-checks.ts";
import type { HeaderReader } from "./signature.ts";

/** A body's exact bytes, or why they cannot be had. */
export type BodyResult = Uint8Array | "body_too_large" | "request_aborted" | "raw_body_unavailable";

/** One request and its response, as an adapter presents them to the pipeline. */
export interface Exchange<Request, Context = unknown> extends HeaderReader {
  /** The framework's own request, for the user's callbacks. */
  readonly request: Request;
  readonly context: Context;
  readonly method: string | undefined;
  /** An object that every mount on this request sees, whatever its framework. */
  readonly shared: object;
  /** Must stop keeping bytes once there are more than `limit`. `declaredBytes` is 0 if unknown. */
  readBody(limit: number, done: (result: BodyResult) => void, declaredBytes: number): void;
  answer(answer: Answer): void;
  /** Hands the event to the framework's next step. Without it, `onEvent` runs at once. */
  pass?(event: UnpollEvent, body: Uint8Array, passage: Passage): void;
}

/** How an adapter reports on an event that it passed on. Only the first call counts. */
export interface Passage {
  /** Whether the mount has an `onEvent`, which the adapter must then run. */
  readonly hasHandler: boolean;
  /** The app gave its own answer. */
  answered(status: number): void;
  /** The framework reached the point where `onEvent` should run. */
  runHandler(): void;
}

/** The body of each adapter's `getUnpollEvent`. */
export function attachedEvent(event: UnpollEvent | undefined): UnpollEvent {
  if (event) return event;
  throw misuse("this request has no verified event. Mount the guard before this route.");
}

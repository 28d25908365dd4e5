import type { Reusable } from "../base/keep-alive.ts";
import { misuse } from "../base/misuse.ts";
import type { MaybePromise } from "../base/values.ts";
import type { UnpollEvent } from "../events/types.ts";
import type { HeaderReader } from "../verify/signature.ts";
import type { Answer } from "./endings.ts";

/** One request and its response, as an adapter presents them to the pipeline. */
export interface Exchange<Request, Context = unknown> extends HeaderReader, Reusable {
  /** The framework's own request, for the user's callbacks. */
  readonly request: Request;
  readonly context: Context;
  readonly method: string | undefined;
  /** An object that every mount on this request sees, whatever its framework. */
  readonly shared: object;
  readonly hasHungUp: boolean;
  /** The status of an answer that the app has sent already, such as its own time-out's. */
  readonly sentStatus?: number | undefined;
  /** Called before `readBody`. A busy server can have its deliveries wait here, and go on together. */
  awaitTurn?(declaredBytes: number): Promise<void> | undefined;
  /**
   * The body's exact bytes, or else it throws the `UnpollError` that says why not. It must stop
   * keeping bytes once there are more than `limit`. `declaredBytes` is 0 if unknown.
   */
  readBody(limit: number, declaredBytes: number): MaybePromise<Uint8Array>;
  answer(answer: Answer): void;
  /** Gives an error to the app's own error handling, in place of an answer. */
  forward?(error: Error): void;
  /**
   * Hands the event to the framework's next steps, and resolves with the status once the app has
   * answered. A framework that has steps before `onEvent` calls `runHandler` after them instead,
   * and resolves with its result. Without `pass`, `onEvent` runs at once.
   */
  pass?(
    event: UnpollEvent,
    body: Uint8Array,
    runHandler: () => Promise<undefined>,
  ): Promise<number | undefined>;
}

/** The body of each adapter's `getUnpollEvent`. */
export function attachedEvent(event: UnpollEvent | undefined): UnpollEvent {
  if (event) return event;
  throw misuse("this request has no verified event. Mount the guard before this route.");
}

// Where an inbox must do less than usual.
import { INBOX_COMMAND_VARIABLE, misuse } from "@unpoll-webhooks/core";

const isCommand = (): boolean => Boolean(process.env[INBOX_COMMAND_VARIABLE]);

/** The command makes and migrates nothing, or a wrong path would show a healthy, empty inbox. */
export function commandRefusal(): ((isFound: boolean) => Error) | undefined {
  if (!isCommand()) return undefined;
  return (isFound) =>
    new Error(
      isFound
        ? "This inbox has not been set up by this release. Start your app on it first, or use the app's own release of the command."
        : "There is no such inbox. Check the path or URL, the folder that a relative path starts from, and --schema.",
    );
}

export function assertMayWork(): void {
  if (isCommand()) {
    throw misuse(
      "the inbox command would end a worker in the middle of its turns. Export the inbox from a file that starts no worker, or give the command the database itself.",
    );
  }
  // One request wakes another's worker, which would then go on in the wrong request and be cut off.
  const { Cloudflare } = globalThis as {
    Cloudflare?: { compatibilityFlags?: Record<string, boolean> };
  };
  if (Cloudflare?.compatibilityFlags?.handle_cross_request_promise_resolution === false) {
    throw misuse(
      "on Cloudflare Workers, turns need a compatibility date of 2024-10-14 or later, or the flag handle_cross_request_promise_resolution.",
    );
  }
}

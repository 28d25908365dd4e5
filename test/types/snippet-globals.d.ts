// The reader's own code, which the docs' snippets use without defining.
declare function handle(event: import("unpoll-webhooks").UnpollEvent): Promise<void>;
declare function reply(to: string, text: string): Promise<void>;
declare function markRead(messageId: string): Promise<void>;
declare const store: import("unpoll-webhooks").DedupeStore;
declare const inbox: import("unpoll-webhooks").Inbox;
declare function send(to: string, text: string): Promise<void>;
declare function askModel(
  messages: import("unpoll-webhooks").MessageReceivedEvent[],
  options: { signal: AbortSignal },
): Promise<string>;
declare function answerTurn(turn: import("unpoll-webhooks").Turn): Promise<void>;

declare module "cloudflare:workers" {
  export const env: { DATABASE_URL: string };
}

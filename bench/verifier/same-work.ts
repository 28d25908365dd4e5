// What a user of Stripe's verifier would add to get what we do: validation and dedupe.
import { LRUCache } from "lru-cache";
import { z } from "zod";

const optionalText = z.string().nullish();
const media = z.object({ id: z.string(), mime_type: optionalText, sha256: optionalText });
const captioned = media.extend({ caption: optionalText });

const content: Record<string, z.ZodType> = {
  text: z.object({ body: z.string() }),
  image: captioned,
  video: captioned,
  document: captioned.extend({ filename: optionalText }),
  audio: media.extend({ voice: z.boolean().nullish() }),
  sticker: media.extend({ animated: z.boolean().nullish() }),
  reaction: z.object({ message_id: z.string(), emoji: optionalText }),
};

const message = z.object({
  from: z.string(),
  id: z.string(),
  timestamp: z.string(),
  context: z.object({ id: optionalText, from: optionalText }).nullish(),
});
const messages = Object.entries(content).map(([type, schema]) =>
  message.extend({ type: z.literal(type), [type]: schema }),
) as unknown as [z.ZodObject];

const envelope = z.object({
  id: z.guid(),
  version: z.literal("2026-10-01"),
  agent_id: z.guid(),
  created_at: z.string(),
});
const eventSchema = z.discriminatedUnion("type", [
  envelope.extend({
    type: z.literal("message.received"),
    data: z.discriminatedUnion("type", messages),
  }),
  envelope.extend({
    type: z.literal("message.status"),
    data: z.object({
      id: z.string(),
      status: z.string(),
      recipient_id: z.string(),
      timestamp: z.string(),
    }),
  }),
]);

export const seen = new LRUCache<string, "running" | "handled">({
  max: 100_000,
  ttl: 7 * 86_400_000,
});

/** Runs `work` for a valid event that is new. The benchmark sends no copies, so one fails it. */
export async function validateAndRunOnce(body: unknown, work: () => Promise<void>): Promise<void> {
  const event = eventSchema.parse(body);
  const key = `${event.agent_id}:${event.id}`;
  if (seen.has(key)) return;
  seen.set(key, "running");
  try {
    await work();
    seen.set(key, "handled");
  } catch (error) {
    seen.delete(key);
    throw error;
  }
}

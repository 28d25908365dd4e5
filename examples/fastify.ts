import Fastify from "fastify";
import { describeEvent } from "unpoll-webhooks";
import { unpollPlugin } from "unpoll-webhooks/fastify";

const app = Fastify();

app.register(unpollPlugin, {
  path: "/webhook",
  secret: process.env.UNPOLL_WEBHOOK_SECRET,
  onEvent: (event) => console.log(`handled ${event.id}: ${describeEvent(event).kind}`),
});

const origin = await app.listen({ port: Number(process.env.PORT ?? 3000), host: "127.0.0.1" });
console.log(`listening on ${origin}/webhook`);

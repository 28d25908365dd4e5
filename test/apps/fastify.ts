import cors from "@fastify/cors";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance } from "fastify";
import type { UnpollEvent } from "unpoll-webhooks";
import { getUnpollEvent, unpollPlugin } from "unpoll-webhooks/fastify";

export function fastifyApp(handle: (event: UnpollEvent) => Promise<void>): FastifyInstance {
  const app = Fastify();
  app.register(cors);
  app.register(rateLimit, { max: 100 });
  app.setErrorHandler((_error, _request, reply) => reply.code(502).send());

  app.get("/health", async () => "ok");
  app.post<{ Params: { id: string } }>("/orders/:id", async ({ params, body }) => ({
    id: params.id,
    order: body,
  }));

  app.register(async (fastify) => {
    fastify.register(unpollPlugin);
    fastify.post("/webhook", async (request) => {
      await handle(getUnpollEvent(request));
      return { id: request.unpollEvent?.id };
    });
  });
  return app;
}

import express, { type ErrorRequestHandler, type Express } from "express";
import { rateLimit } from "express-rate-limit";
import type { UnpollEvent } from "unpoll-webhooks";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/express";

export function expressApp(secret: string, handle: (event: UnpollEvent) => Promise<void>): Express {
  const app = express();
  app.use(rateLimit({ limit: 100 }));
  app.use(express.json({ limit: "1mb" }), express.urlencoded({ extended: false }));

  app.get("/health", (_req, res) => res.send("ok"));
  app.post("/orders/:id", (req, res) => res.json({ id: req.params.id, order: req.body }));

  app.use(unpollWebhook(secret));
  app.post("/webhook", async (req, res) => {
    await handle(getUnpollEvent(req));
    res.json({ id: req.unpollEvent?.id });
  });

  const onError: ErrorRequestHandler = (_error, _req, res, _next) => res.sendStatus(502);
  return app.use(onError);
}

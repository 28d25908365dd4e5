import Router from "@koa/router";
import Koa from "koa";
import { koaBody } from "koa-body";
import type { UnpollEvent } from "unpoll-webhooks";
import { getUnpollEvent, unpollWebhook } from "unpoll-webhooks/koa";

export function koaApp(secret: string, handle: (event: UnpollEvent) => Promise<void>): Koa {
  const router = new Router();
  router.get("/health", (ctx) => {
    ctx.body = "ok";
  });
  router.post("/orders/:id", (ctx) => {
    ctx.body = { id: ctx.params.id, order: ctx.request.body };
  });
  router.post("/webhook", unpollWebhook(secret), async (ctx) => {
    await handle(getUnpollEvent(ctx));
    ctx.body = { id: ctx.state.unpollEvent?.id };
  });

  const app = new Koa();
  app.use(async (ctx, next) => {
    try {
      await next();
    } catch {
      ctx.status = 502;
    }
  });
  app.use(koaBody()).use(router.routes()).use(router.allowedMethods());
  return app;
}

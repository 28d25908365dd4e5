// A guard with a `path`.
import { misuse } from "@unpoll-webhooks/core";
import type { FastifyInstance } from "fastify";

/**
 * Fastify can say whether a route exists, but not in which scope. So a guard with a `path` hooks
 * into the whole app, or a route in another scope would pass the check and be left unguarded.
 */
export function rootOf(scope: FastifyInstance): FastifyInstance {
  const parent: Partial<FastifyInstance> = Object.getPrototypeOf(scope);
  return parent.addHook ? rootOf(parent as FastifyInstance) : scope;
}

/** Gives a test of a route's own URL, and fails the app's start if no route would pass it. */
export function matchRoute(scope: FastifyInstance, path: unknown): (url: string) => boolean {
  if (typeof path !== "string" || !path.startsWith("/")) {
    throw misuse('path must be a route\'s URL, such as "/webhook".');
  }
  const prefix = scope.prefix.replace(/\/$/, "");
  const urls = [prefix + path, ...(prefix && path.startsWith(prefix) ? [path] : [])];
  let wanted: string[] = [];
  scope.addHook("onReady", async () => {
    wanted = urls.filter((url) => scope.hasRoute({ method: "POST", url })).flatMap(shapesOf);
    if (wanted.length > 0) return;
    throw misuse(
      `no POST route has the guard's path, ${JSON.stringify(urls[0])}. Give the URL as the route declares it. If the route has constraints, leave path out, and register the two in a plugin of their own.`,
    );
  });

  const known = new Map<string, boolean>();
  return (url) => {
    if (!known.has(url))
      known.set(
        url,
        shapesOf(url).some((shape) => wanted.includes(shape)),
      );
    return known.get(url) === true;
  };
}

/**
 * Leaves out all that the router may ignore, so that every route that `hasRoute` finds is guarded:
 * letter case, spare slashes, the names of parameters, and a last one that is optional.
 */
function shapesOf(url: string): string[] {
  return [url, url.replace(/:[^/]*\?\/?$/, "")].map((form) =>
    form
      .toLowerCase()
      .replace(/:[^/]*/g, ":")
      .split("/")
      .filter(Boolean)
      .join("/"),
  );
}

/**
 * Wrap a function in this when giving it to one request as a method. V8 takes a bare
 * `request.push = () => {}` for a lasting method and puts it in its old generation, where it keeps
 * the whole request alive until a full collection. That alone doubles the cost of a delivery.
 */
export function shortLived<Method>(method: Method): Method {
  return method;
}

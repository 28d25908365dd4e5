// What the command line may use. Users get only index.ts.
export { TEST_USER, unixSeconds } from "./events.ts";
export * from "./index.ts";
export { httpUrl, isAccepted, type PostResult, post } from "./post.ts";
export { serveReplies } from "./reply-server.ts";
export { escapeLikeWhatsApp } from "./sign.ts";
export { TaskPool } from "./task-pool.ts";

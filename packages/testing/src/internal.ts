// What the command line may use. Users get only index.ts.
export { unixSeconds } from "./events.ts";
export * from "./index.ts";
export { httpUrl, isAccepted, type PostResult, post } from "./post.ts";
export { escapeLikeWhatsApp, unicodeEscape } from "./sign.ts";

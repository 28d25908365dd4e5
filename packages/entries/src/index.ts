export * from "../../core/src/index.ts";
export type * from "../../inbox/src/types.ts";

// Fixtures for the apps' tests. They are not built or packed, so this entry exists only here.

export * from "./runs.ts";
export * from "./samples.ts";
export * from "./scratch.ts";
export * from "./transcripts.ts";

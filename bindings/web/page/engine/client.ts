/**
 * The page's end of the worker. A search cannot be interrupted, so stopping one starts a new worker. The page keeps the
 * bytes of the index, which the new worker only has to open.
 */

import { signal } from "@preact/signals";
import type { Notice } from "../../package/index.js";
import { packedPart } from "./packed.js";
import type { Built, Message, OwnSource, Question, RemoteEngine, Reply } from "./protocol.js";

declare const WORKER_SOURCE: string;

/** Work that ends sooner than this is not worth a Stop button, nor a new worker. */
const PATIENCE_MS = 600;

export class Failure extends Error {
  constructor(readonly notice: Notice) {
    super(notice.message);
  }
}

/** The user pressed Stop, or asked something else. */
export class Stopped extends Error {}

interface Job {
  question: Question;
  abandoned?: AbortSignal;
  /** With no reply if the job was stopped. */
  settle(reply?: Reply): void;
}

/** What the user is waiting for. */
export const activity = signal<"loading" | "searching" | undefined>();
/** Why the engine cannot be started, if it cannot. */
export const breakdown = signal<string>();

/** The worker has the first of these. */
const jobs: Job[] = [];
let worker: Worker;
let timer = 0;
/** The list in use, once that is known. It is the built-in one if it has no source. */
let list: { source?: OwnSource; index?: Uint8Array } | undefined;
let workerHasList = false;

function needsList(question?: Question): boolean {
  if (question?.kind !== "ask") return question === undefined;
  // A first board is answered from its own words, without waiting for the whole index.
  const isAboutRows = ["grid", "readBoard"].includes(question.method) && Array.isArray(question.parameters[0]);
  return list?.source !== undefined || list?.index !== undefined || !isAboutRows;
}

/** A step that the page cannot do without. */
function essential(question: Question): Job {
  return { question, settle: (reply) => reply?.failure && (breakdown.value = reply.failure.cause) };
}

async function post(question: Question): Promise<void> {
  const packed = question.kind === "ask" ? undefined : await packedPart(question.kind === "start" ? "engine" : "files");
  worker.postMessage({ ...question, packed } satisfies Message);
}

function sendNext(): void {
  clearTimeout(timer);
  while (jobs[0]?.abandoned?.aborted) jobs.shift()?.settle();
  if (list && !workerHasList && needsList(jobs[0]?.question)) {
    const { source, index } = list;
    jobs.unshift(essential(index ? { kind: "open", index } : { kind: "build", source }));
  }
  const job = breakdown.peek() ? undefined : jobs[0];
  activity.value = job?.question.kind === "start" || job?.question.kind === "build" ? "loading" : undefined;
  if (job) void post(job.question);
  if (job?.question.kind !== "ask") return;
  timer = window.setTimeout(() => (job.abandoned?.aborted ? stop() : (activity.value = "searching")), PATIENCE_MS);
}

function receive(reply: Reply): void {
  const job = jobs.shift();
  if (job?.question.kind === "build" && !reply.failure) {
    list = { source: job.question.source, index: (reply.answer as Built).index };
  }
  workerHasList ||= (job?.question.kind === "build" || job?.question.kind === "open") && !reply.failure;
  job?.settle(reply);
  if (reply.hasCrashed && !breakdown.peek()) restart();
  else sendNext();
}

function restart(): void {
  worker?.terminate();
  worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = ({ message }) => (breakdown.value = message ?? "the browser would not run its worker");
  workerHasList = false;
  jobs.unshift(essential({ kind: "start" }));
  sendNext();
}

async function send(question: Question, notices: Notice[], abandoned?: AbortSignal): Promise<unknown> {
  const reply = await new Promise<Reply | undefined>((settle) => {
    if (jobs.push({ question, abandoned, settle }) === 1) sendNext();
  });
  if (!reply) throw new Stopped();
  notices.push(...reply.notices);
  if (reply.failure) throw new Failure(reply.failure);
  return reply.answer;
}

/** Starts the engine, over a list of the user's own or else the built-in one. It is ready for questions on return. */
export async function startEngine(source: Promise<OwnSource | undefined>): Promise<void> {
  restart();
  list = { source: await source };
  // By then the first screen has asked its question, which may not need the index.
  setTimeout(() => jobs.length === 0 && sendNext());
}

/** Gives up on the search that is running. The questions behind it go to a new worker. */
export function stop(): void {
  if (jobs[0]?.question.kind !== "ask") return;
  jobs.shift()?.settle();
  restart();
}

/** An engine that adds its warnings to `notices`, and drops its work once that is `abandoned`. */
export function connect(notices: Notice[] = [], abandoned?: AbortSignal): RemoteEngine {
  abandoned?.addEventListener("abort", () => {
    if (activity.peek() === "searching" && jobs[0]?.abandoned === abandoned) stop();
  });
  return new Proxy({} as RemoteEngine, {
    get:
      (_, method: keyof RemoteEngine) =>
      (...parameters: unknown[]) =>
        send({ kind: "ask", method, parameters }, notices, abandoned).then((json) => JSON.parse(json as string)),
  });
}

/** Returns the report of how the list was read. If it cannot be read, the list before it stays in use. */
export async function switchList(source: OwnSource | undefined, notices: Notice[]): Promise<string[]> {
  return ((await send({ kind: "build", source }, notices)) as Built).report;
}

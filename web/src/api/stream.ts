import { ApiError, lostConnection, send, type Problem } from "./http";

/** Yields the objects of a server-sent stream up to its `done`. Throws on any other ending. */
export async function* stream<T>(
  path: string,
  body: object,
  signal: AbortSignal,
  onOpen?: () => void,
): AsyncGenerator<T> {
  const response = await send("POST", path, body, { accept: "text/event-stream", signal });
  if (!response.body) throw lostConnection();
  onOpen?.();
  for await (const line of lines(response.body, signal)) {
    if (!line.startsWith("data:")) continue;
    const event = JSON.parse(line.slice("data:".length)) as { done?: true; error?: Problem };
    if (event.error) throw new ApiError(event.error);
    yield event as T;
    if (event.done) return;
  }
  throw lostConnection();
}

async function* lines(body: ReadableStream<Uint8Array>, signal: AbortSignal) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  for (;;) {
    const chunk = await reader.read().catch(() => null);
    signal.throwIfAborted();
    if (!chunk || chunk.done) return;
    // Only the new text is searched, since one line can hold megabytes of pictures.
    const [first = "", ...rest] = chunk.value.split("\n");
    partial += first;
    for (const piece of rest) {
      yield partial;
      partial = piece;
    }
  }
}

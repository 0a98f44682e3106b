export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 when the server was not reached. */
    readonly status: number,
  ) {
    super(message);
  }
}

const UNREACHABLE =
  "The server cannot be reached. Check that “lanthorn serve” is running, then try again. Nothing is lost.";

function unreachable(): never {
  throw new ApiError(UNREACHABLE, 0);
}

async function request<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await fetch(`/api${path}`, init).catch(unreachable);
  if (response.status === 204) return undefined as Reply;
  const reply = await response.json().catch(unreachable);
  if (!response.ok) throw new ApiError(reply.error, response.status);
  return reply;
}

export const get = <Reply>(path: string) => request<Reply>(path);

export const remove = (path: string) => request<void>(path, { method: "DELETE" });

export const post = <Reply = void>(path: string, body: object = {}) =>
  request<Reply>(path, {
    method: "POST",
    headers: { "content-type": body instanceof Blob ? "application/octet-stream" : "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });

import type { Dispatcher } from "undici";

export interface HttpRequest {
  readonly method?: string;
  readonly headers?: Record<string, string>;
  readonly body?: string;
  /** The only limit on time. */
  readonly signal?: AbortSignal | null;
  /** A longer answer fails with the code UND_ERR_RES_EXCEEDED_MAX_SIZE. */
  readonly maxBytes: number;
}

const dispatchers = new Map<string, Promise<Dispatcher>>();

const variable = (name: string) => process.env[name] ?? process.env[name.toUpperCase()];

/** As with curl, a proxy may be written without its scheme. */
const proxy = (name: string) => (variable(name) ?? "").trim().replace(/^(?!$|\w+:\/\/)/, "http://");

/** A redirect to another origin takes no key along. Undici itself drops `authorization`, but not `x-api-key`. */
const keepKeys: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (request, handler) => {
  const { origin, opaque: firstOrigin } = request as Dispatcher.RequestOptions<string>;
  if (origin === firstOrigin) return dispatch(request, handler);
  // After a redirect, the headers are one list of names and values.
  const headers = (request.headers as string[]).filter((_, at, all) => !/api-key/i.test(all[at - (at % 2)]));
  return dispatch({ ...request, headers }, handler);
};

function dispatcherFor(maxResponseSize: number) {
  const options = {
    httpProxy: proxy("http_proxy"),
    httpsProxy: proxy("https_proxy"),
    noProxy: variable("no_proxy") ?? "localhost,127.0.0.1,0.0.0.0,[::1]",
    // Most proxies open tunnels to HTTPS ports only.
    proxyTunnel: false,
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize,
  };
  const key = JSON.stringify(options);
  const dispatcher =
    dispatchers.get(key) ??
    import("undici").then(({ EnvHttpProxyAgent, interceptors }) =>
      new EnvHttpProxyAgent(options).compose(keepKeys, interceptors.redirect({ maxRedirections: 10 })),
    );
  dispatchers.set(key, dispatcher);
  return dispatcher;
}

/** A server may close a kept-alive connection as it is reused; llama.cpp does after a stream. */
const wasStale = ({ code, socket }: { code?: string; socket?: { bytesRead?: number } }) =>
  code === "ECONNRESET" || code === "EPIPE" || (code === "UND_ERR_SOCKET" && Boolean(socket?.bytesRead));

/** The one HTTP client, of models and downloads. It follows redirects and the proxy variables. */
export async function httpRequest(url: string | URL, { maxBytes, method = "GET", ...request }: HttpRequest) {
  const { origin, pathname, search } = new URL(url);
  const dispatcher = await dispatcherFor(maxBytes);
  const send = () =>
    dispatcher.request({ ...request, origin, opaque: origin, path: pathname + search, method });
  return send().catch((error) => (wasStale(error) ? send() : Promise.reject(error)));
}

import type { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { secureHeaders } from "hono/secure-headers";
import { type GuardOptions, requestGuard } from "../../serving/index.js";
import { LIMITS } from "../limits.js";
import { refusal } from "./api-error.js";
import { sizeLimit } from "./size-limit.js";

const TOKEN_COOKIE = "lanthorn-token";
const [SELF, NONE] = [["'self'"], ["'none'"]];

const headers = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: "DENY",
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: SELF,
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
    requireTrustedTypesFor: ["'script'"],
  },
});

/** Puts every route behind the checks of Host, Origin, token and size. */
export function protect(app: Pick<Hono, "use">, options: GuardOptions): void {
  const guard = requestGuard(options);
  const files = new Map([
    ["/api/uploads", sizeLimit(LIMITS.uploadBytes, `${LIMITS.uploadBytes / 2 ** 20} MB`)],
    ["/api/campaigns/imports", sizeLimit(LIMITS.importBytes, `${LIMITS.importBytes / 1e6} MB`)],
  ]);
  const body = sizeLimit(LIMITS.bodyBytes, `${LIMITS.bodyBytes / 2 ** 10} KB`);

  app.use(headers, async (c, next) => {
    const isApi = c.req.path.startsWith("/api/");
    const fromLink = isApi ? undefined : c.req.query("token");
    const fromCookie = c.req.header("authorization") ? undefined : getCookie(c, TOKEN_COOKIE);
    const refused = guard(c.req.raw.headers, fromLink ?? fromCookie);
    if (refused?.status === 401 && !isApi) {
      return c.text(
        "This server needs its token. Add ?token= and LANTHORN_TOKEN's value to the address.",
        401,
      );
    }
    if (refused) throw refusal(refused.status, refused.message);
    // An image or a link on another site sends no Origin.
    if (isApi && c.req.header("sec-fetch-site")?.endsWith("-site")) {
      throw refusal(403, "Requests from another site's pages are refused.");
    }
    if (fromLink !== undefined) {
      setCookie(c, TOKEN_COOKIE, fromLink, { httpOnly: true, sameSite: "Lax" });
      return c.redirect("/");
    }
    return (files.get(c.req.path) ?? body)(c, next);
  });
}

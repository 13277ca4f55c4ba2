// Every route of the API, to read and to try, by Swagger UI.

/** Swagger UI offers a file only if it is an attachment. It takes any other PDF or zip for text, and spoils it.
 * @param {{headers: Record<string, string | string[]>}} response */
function offerFiles(response) {
  const { headers } = response;
  if (/^application\/(pdf|zip)/.test(`${headers["content-type"]}`))
    headers["content-disposition"] = `${headers["content-disposition"] ?? "inline"}`.replace("inline", "attachment");
  return response;
}

const darkness = matchMedia("(prefers-color-scheme: dark)");
const followDarkness = () => document.documentElement.classList.toggle("dark-mode", darkness.matches);
darkness.addEventListener("change", followDarkness);
followDarkness();

Reflect.get(
  globalThis,
  "SwaggerUIBundle",
)({
  dom_id: "#reference",
  url: "/openapi.json",
  deepLinking: true,
  defaultModelsExpandDepth: 0, // open, the schemas make the page slow to load
  validatorUrl: null,
  tryItOutEnabled: true,
  responseInterceptor: offerFiles,
});

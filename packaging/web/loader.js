// @ts-check
// Loads the program, and says so in words if it cannot run. All else is Rust, in src/platform/browser.
// index.html calls `load` and `start`, with the functions that wasm-bindgen makes.

/** @typedef {(source: { module_or_path: Response }) => Promise<unknown>} Init */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, Record<string, string>>} The `page-` messages, by language and id. */
const messages = {};
// Each line is one of a language's file, after that file's name.
for (const [, tag, id, words] of (part("messages").textContent ?? "").matchAll(/^\.\/(.+)\.ftl:(\S+) = (.*)$/gm)) {
  messages[tag] = { ...messages[tag], [id]: words };
}

/** The first of the user's languages that we have, for that country or for another. */
function language() {
  for (const wanted of navigator.languages) {
    const alike = Object.keys(messages).find((tag) => tag.split("-")[0] === wanted.split("-")[0]);
    if (alike) return alike;
  }
  return "en";
}

/** @param {string} id */
function say(id) {
  const tag = language();
  part("notice").hidden = false;
  part("notice").lang = tag;
  part("words").textContent = messages[tag][id];
  part("reload").textContent = messages[tag]["page-reload"];
}

/** @param {string} id */
function fail(id) {
  say(id);
  part("stage").hidden = true;
  part("progress").hidden = true;
  part("reload").hidden = false;
  part("reload").onclick = () => location.reload();
}

/**
 * The one-file page holds each part, gzipped and in Base64. The folder's page names its file.
 * @param {HTMLElement} program
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function bytesOf(program) {
  const file = program.dataset.file;
  const response = await fetch(file ?? `data:;base64,${program.textContent}`);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status}`);
  return file ? response.body : response.body.pipeThrough(new DecompressionStream("gzip"));
}

/** @type {Record<string, Promise<string>>} */
const texts = {};

/**
 * The program calls it for a translation, and may do so again while that is on its way.
 * @param {string} id Of the element that holds or names the text.
 */
function loadText(id) {
  texts[id] ??= bytesOf(part(id)).then((bytes) => new Response(bytes).text());
  // One that fails is tried afresh.
  texts[id].catch(() => delete texts[id]);
  return texts[id];
}

/** Whether the site's content policy has refused us something. */
let isForbidden = false;
/** Of the latest program: the bytes that have come, and how many there should be. */
const download = { arrived: 0, length: 0 };

function showingProgress() {
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));
  progress.max = download.length;
  progress.value = 0;
  progress.hidden = false;
  return new TransformStream({
    transform(chunk, stream) {
      download.arrived += chunk.length;
      progress.value = download.arrived;
      stream.enqueue(chunk);
    },
  });
}

/**
 * @param {Init} init
 * @param {string} id Of the element that holds or names the program.
 */
async function start(init, id) {
  const program = part(id);
  download.arrived = 0;
  download.length = Number(program.dataset.length);
  const bytes = await bytesOf(program);
  // A plain file server may not know this type.
  const headers = { "Content-Type": "application/wasm" };
  await init({ module_or_path: new Response(bytes.pipeThrough(showingProgress()), { headers }) });
}

/**
 * The id of the message that says why this browser or this site cannot run any program of ours.
 * @returns {string | undefined}
 */
function obstacle() {
  if (typeof WebAssembly !== "object") return "page-no-webassembly";
  const isPacked = !part("simon").dataset.file;
  if (!("TransformStream" in window) || (isPacked && !("DecompressionStream" in window))) return "page-too-old";
  const EMPTY_PROGRAM = [0, 97, 115, 109, 1, 0, 0, 0];
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_PROGRAM)));
  } catch {
    return "page-forbidden";
  }
}

/** @param {unknown} error */
async function causeOf(error) {
  if (error instanceof WebAssembly.RuntimeError) return "page-crashed";
  // A browser tells of a refusal only after the call has failed.
  await new Promise((go) => setTimeout(go, 100));
  if (isForbidden) return "page-forbidden";
  const isRefused = error instanceof WebAssembly.CompileError || error instanceof WebAssembly.LinkError;
  if (!isRefused) return download.arrived > 0 ? "page-cut" : "page-not-loaded";
  // A browser may stop reading at the first thing that it does not know, so the length is taken afresh.
  const bytes = await new Response(await bytesOf(part("simon"))).arrayBuffer();
  return bytes.byteLength === download.length ? "page-too-old" : "page-cut";
}

/** @param {Init} init */
async function load(init) {
  const cause = obstacle();
  if (cause) return fail(cause);
  addEventListener("simon-crashed", () => fail("page-crashed"));
  // Running out of memory or stack is no panic, and stops the program all the same.
  const failIfStopped = (/** @type {unknown} */ error) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail("page-crashed");
  };
  addEventListener("error", (event) => failIfStopped(event.error));
  addEventListener("unhandledrejection", (event) => failIfStopped(event.reason));

  try {
    await start(init, "simon");
  } catch (error) {
    console.error(error);
    return fail(await causeOf(error).catch(() => "page-not-loaded"));
  }
  if (part("simon").dataset.file) {
    // Without one, as on plain HTTP, the page works but needs the network.
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
}

part("page").dataset.state = "running";
say("page-loading");
addEventListener("securitypolicyviolation", (event) => (isForbidden ||= event.effectiveDirective === "connect-src"));
// This script comes before the programs, so it runs even in a file that has lost its end.
addEventListener("DOMContentLoaded", () => part("end") ?? fail("page-cut"));

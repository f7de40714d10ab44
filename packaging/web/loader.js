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

/**
 * The program calls it for a translation.
 * @param {string} id Of the element that holds or names the text.
 */
async function loadText(id) {
  return new Response(await bytesOf(part(id))).text();
}

/** @param {number} length */
function showingProgress(length) {
  const progress = /** @type {HTMLProgressElement} */ (part("progress"));
  progress.max = length;
  progress.value = 0;
  progress.hidden = false;
  return new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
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
  const bytes = (await bytesOf(program)).pipeThrough(showingProgress(Number(program.dataset.length)));
  // A plain file server may not know this type.
  await init({ module_or_path: new Response(bytes, { headers: { "Content-Type": "application/wasm" } }) });
}

/** @param {Init} init */
async function load(init) {
  if (typeof WebAssembly !== "object") return fail("page-no-webassembly");
  say("page-loading");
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
    if (error instanceof WebAssembly.RuntimeError) return fail("page-crashed");
    return fail(error instanceof WebAssembly.CompileError ? "page-no-webassembly" : "page-not-loaded");
  }
  if (part("simon").dataset.file) {
    // Without one, as on plain HTTP, the page works but needs the network.
    navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
  }
}

// The line to the server, and whose page this is. Once Gradio sees a broken line, it waits for the server and reloads.
window.hrdeskConnection = (() => {
  const ASLEEP = [502, 503, 504]; // what a host's proxy answers while the app is not there
  const SILENT_MS = 90_000; // the server sends a heartbeat every 15 seconds
  const otherTabs = new BroadcastChannel("hrdesk.user");
  const [unanswered, answeredEarly] = [new Set(), new Set()]; // ids of events; a result may overtake its receipt
  let user = null;

  function sayUserChanged() {
    if (document.getElementById("user-changed")) return;
    const dialog = Object.assign(document.createElement("dialog"), { id: "user-changed" });
    dialog.innerHTML = `<p><b>Someone else has signed in on this browser.</b> This tab was opened for the earlier user,
      so it is hidden, and nothing is sent from it.</p><button>Reload as the new user</button>`;
    dialog.addEventListener("close", () => location.reload());
    dialog.querySelector("button").addEventListener("click", () => dialog.close());
    document.body.appendChild(dialog).showModal();
  }
  otherTabs.addEventListener("message", ({ data }) => user && data !== user && sayUserChanged());

  // The stream's messages, until it ends or falls silent.
  async function* messagesOf(response) {
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = ""; ;) {
      let timer;
      const silence = new Promise((resolve) => { timer = setTimeout(resolve, SILENT_MS, {}); });
      const { value } = await Promise.race([reader.read().catch(() => ({})), silence]);
      clearTimeout(timer);
      if (!value) return;
      const whole = (rest + value).split("\n\n");
      rest = whole.pop();
      yield* whole.map((message) => JSON.parse(message.slice("data:".length)));
    }
  }

  // Gradio would wait for ever in two cases. If the stream ends early, it is told that the line is broken. If an event
  // joined while the server's "close_stream" was on its way, Gradio opens no stream for it, so this one is continued.
  async function* watched(request, response) {
    for await (const message of messagesOf(response)) {
      if (message.msg === "unexpected_error") break;
      if (message.msg === "process_completed" && !unanswered.delete(message.event_id)) answeredEarly.add(message.event_id);
      if (message.msg !== "close_stream") {
        yield message;
      } else if (unanswered.size) {
        const next = await plainFetch(request).catch(() => null);
        if (!next?.ok) break;
        return yield* watched(request, next);
      } else {
        dispatchEvent(new Event("hrdesk:answered"));
        return yield message;
      }
    }
    yield { msg: "broken_connection" };
  }

  function asStream(messages) {
    const pull = async (stream) => {
      const { value } = await messages.next();
      if (value) stream.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(value)}\n\n`));
      else stream.close();
    };
    return new ReadableStream({ pull });
  }

  const plainFetch = window.fetch;
  window.fetch = async (resource, options) => {
    const path = new URL(resource.url ?? resource, location.href).pathname;
    if (!/\/gradio_api\/(queue\/|upload$)/.test(path)) return plainFetch(resource, options);
    const request = new Request(resource, options);
    if (user) request.headers.set("X-HRDesk-User", user);
    const response = await plainFetch(request);
    if (ASLEEP.includes(response.status)) throw new TypeError(`The server answered ${response.status}.`);
    if (response.status === 401) location.reload(); // the sign-in has ended, and this leads to the form
    if (response.status === 409) sayUserChanged();
    if (response.ok && path.endsWith("/join")) {
      const { event_id: id } = await response.clone().json();
      if (!answeredEarly.delete(id)) unanswered.add(id);
      dispatchEvent(new Event("hrdesk:received"));
    }
    return response.ok && path.endsWith("/data") ? new Response(asStream(watched(request, response)), response) : response;
  };

  return {
    belongsTo(mark) {
      if (user || !mark) return;
      otherTabs.postMessage(user = mark);
      dispatchEvent(new CustomEvent("hrdesk:user", { detail: mark }));
    },
  };
})();

// What the panels do in the browser. Every decision is the server's: this only passes clicks on, scrolls and focuses.
window.hrdesk = (() => {
  const remembered = {
    // Storage can be forbidden, in a frame for one.
    get: (name) => { try { return localStorage.getItem(`hrdesk.${name}`); } catch { return null; } },
    set: (name, value) => { try { localStorage.setItem(`hrdesk.${name}`, value); } catch { /* lasts for this page */ } },
  };
  let opener = null; // the citation that opened the viewer, which gets the focus back

  // When a sign-in has ended, loading the page again leads to the sign-in form.
  const plainFetch = window.fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (response.status === 401 && response.url.includes("/queue/join")) location.reload();
    return response;
  };

  const local = {
    theme: () => remembered.set("theme", document.body.classList.toggle("dark") ? "dark" : "light"),
    // Where the tabs do not fit, some are in a menu, which holds a button of the same name.
    open: (button) => [...document.querySelectorAll("#pages [role=tab], #pages .overflow-dropdown button")]
      .find((tab) => tab.textContent.trim() === button.dataset.page)?.click(),
    earlier: (button) => button.closest("nav").classList.toggle("open"),
    report: (button) => {
      const form = button.parentElement.querySelector("form");
      form.hidden = !form.hidden;
      form.note.focus();
    },
  };

  const showLastQuestion = () => {
    const scroll = document.getElementById("scroll");
    const last = [...scroll.querySelectorAll(".exchange")].pop();
    scroll.scrollTop += last ? last.getBoundingClientRect().top - scroll.getBoundingClientRect().top : -scroll.scrollTop;
  };

  const afterUpdate = {
    transcript: showLastQuestion,
    live: showLastQuestion,
    requests: (element) => element.querySelector(".attention")?.scrollIntoView({ block: "nearest" }),
    answers: (element) => element.querySelector(".attention, .editor") && element.querySelector("nav").scrollIntoView({ block: "nearest" }),
    rules: (element) => element.querySelector(".attention")?.scrollIntoView({ block: "center" }),
    preview: (element) => element.querySelector("h3, .working")?.scrollIntoView({ block: "nearest" }),
    "set-up": (element) => element.querySelector(".attention")?.scrollIntoView({ block: "nearest" }),
    documents: (element) => hrdeskUploads.afterUpdate(element),
    viewer: (element) => {
      const text = element.querySelector(".document");
      if (!text) return opener?.focus({ preventScroll: true });
      text.scrollTop = 0;
      (text.querySelector("mark") ?? text.querySelector(".cited"))?.scrollIntoView({ block: "center" });
      text.focus({ preventScroll: true });
    },
  };

  function markRating(source) {
    const footer = source.closest("footer");
    const chosen = source.matches("form") ? footer.querySelector("[data-local=report]") : source;
    footer.querySelectorAll("[aria-pressed]").forEach((button) => button.setAttribute("aria-pressed", button === chosen));
    footer.querySelector("form").hidden = true;
  }

  function wire(name, element, trigger, events) {
    const fire = (source, fields) => {
      const { event, sure, ...carried } = source.dataset;
      if (!events.includes(event) || (sure && !confirm(sure))) return;
      if (event === "cite") opener = source;
      if (event === "rate") markRating(source);
      trigger(event, { ...carried, ...fields });
    };
    element.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button?.dataset.local) local[button.dataset.local](button);
      else if (button?.dataset.event) fire(button, {});
    });
    element.addEventListener("submit", (submitted) => {
      if (!submitted.target.dataset.event) return;
      submitted.preventDefault();
      fire(submitted.target, Object.fromEntries(new FormData(submitted.target, submitted.submitter)));
      // Gradio reuses elements, so what was typed for one row would otherwise turn up in another.
      if (submitted.target.dataset.id) submitted.target.reset();
    });
    element.addEventListener("input", ({ target }) => {
      if (target.closest(".settings")) target.form.classList.add("changed"); // what is shown no longer fits them
      if (target.dataset.local !== "filter") return;
      for (const item of element.querySelectorAll("[data-filtered]")) {
        item.hidden = !item.textContent.toLowerCase().includes(target.value.trim().toLowerCase());
      }
    });
    if (events.includes("refresh")) addEventListener("hrdesk:refresh", () => element.offsetParent && trigger("refresh"));
    if (events.includes("close")) addEventListener("keydown", ({ key }) => key === "Escape" && trigger("close"));
    const settle = () => afterUpdate[name]?.(element);
    new MutationObserver(settle).observe(element, { childList: true, characterData: true, subtree: true });
  }

  return {
    wire,
    refresh: () => { dispatchEvent(new Event("hrdesk:refresh")); },
    keepPersona: (persona) => { remembered.set("persona", persona); },
    // Run once, when the page has loaded: applies the chosen theme, and gives the persona to open as.
    restore: (personas) => {
      const theme = remembered.get("theme");
      if (theme) document.body.classList.toggle("dark", theme === "dark");
      document.querySelector("#question .submit-button")?.setAttribute("aria-label", "Send");
      return personas.find((name) => name === remembered.get("persona")) ?? personas[0] ?? null;
    },
  };
})();

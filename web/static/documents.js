// The form of the uploads that wait on the Policies page.
window.hrdeskUploads = (() => {
  const chosen = new Map(); // by upload: the page is drawn again when another is added or discarded
  const fieldsOf = (upload) => [...upload.querySelectorAll("select, [type=checkbox]")];
  const nameOf = (field) => field.dataset.limit ? `${field.dataset.limit} ${field.value}` : field.name.replace(/^\d+/, "");
  const property = (field) => field.dataset.limit ? "checked" : "value";

  // What replaces a document starts out for the same people. That choice never opens it to more readers.
  function takeAudience(upload, audience) {
    if (audience.readers) upload.querySelector("[data-readers]").value = audience.readers.join(" ");
    for (const box of upload.querySelectorAll("[data-limit]")) {
      box.checked = audience[box.dataset.limit].includes(box.value);
      if (box.checked) box.closest("details")?.setAttribute("open", "");
    }
  }

  document.addEventListener("change", ({ target }) => {
    const upload = target.closest("#documents [data-upload]");
    if (!upload) return;
    const theirs = target.matches("[data-replaces]") && target.selectedOptions[0].dataset.audience;
    if (theirs) takeAudience(upload, JSON.parse(theirs));
    chosen.set(upload.dataset.upload, new Map(fieldsOf(upload).map((field) => [nameOf(field), field[property(field)]])));
  });

  return {
    afterUpdate(element) {
      // Gradio reuses elements, so what was chosen for one file would otherwise turn up under another.
      element.querySelectorAll("form").forEach((form) => form.reset());
      for (const upload of element.querySelectorAll("div[data-upload]")) {
        for (const field of fieldsOf(upload)) {
          const value = chosen.get(upload.dataset.upload)?.get(nameOf(field));
          if (value !== undefined) field[property(field)] = value;
        }
      }
      element.querySelector(".attention")?.firstElementChild.scrollIntoView({ block: "nearest" });
    },
  };
})();

"""The Gradio pages. Only `mount` may be imported before `lean.import_gradio` has run."""

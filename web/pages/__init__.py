"""The Gradio pages. Only `mount` may be imported before `gradio_import.import_gradio` has run."""

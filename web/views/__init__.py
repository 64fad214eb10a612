"""From answers and tool results to HTML. Nothing here knows Gradio."""

"""Renders answers and tool results as HTML, with no dependency on Gradio."""

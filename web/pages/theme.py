"""Colours and fonts for Gradio's own components. The fonts ship with Gradio, so none is fetched."""

from gradio import themes

THEME = themes.Base(
    primary_hue=themes.colors.teal,
    secondary_hue=themes.colors.teal,
    neutral_hue=themes.colors.slate,
    radius_size=themes.sizes.radius_md,
    font=[themes.LocalFont("IBM Plex Sans", (400, 700)), "system-ui", "sans-serif"],
    font_mono=[themes.LocalFont("IBM Plex Mono", (400,)), "monospace"],
).set(
    body_background_fill="#f7f8f8",
    body_background_fill_dark="#0e1419",
    color_accent="*primary_700",
    button_primary_background_fill="*primary_700",
    button_primary_background_fill_hover="*primary_800",
    button_primary_background_fill_dark="*primary_700",
    input_border_width="1px",
    input_background_fill="white",
    input_background_fill_dark="#172029",
    block_background_fill_dark="#172029",
)

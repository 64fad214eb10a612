"""The pages and HTTP routes. All that they know of the company comes through the assistant's tools."""
